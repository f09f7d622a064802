import { useState } from "preact/hooks";
import { usePolled } from "../net/usePolled";
import type { EngineLoad } from "../net/wire";
import { Loading } from "../ui/states";
import { useDelayed } from "../ui/useDelayed";
import { t } from "./text";

const PATIENCE_MS = 3000;

/** What else the engine is doing, once `waitingFor` has not changed for a while. Null waits for nothing. */
export function useWhyWaiting(waitingFor: string | number | null): string {
  const [slow, setSlow] = useState<typeof waitingFor>(null);
  useDelayed(() => setSlow(waitingFor), PATIENCE_MS, [waitingFor]);
  const isSlow = waitingFor !== null && slow !== null;
  const { data } = usePolled<EngineLoad>(isSlow ? "/analysis/load" : null, PATIENCE_MS);
  if (!data) return "";
  // One of the analyses is this page's own.
  const [games, others] = [data.games, data.analyses - 1];
  const reasons = [
    games > 0 && t("busy.games", { games }),
    others > 0 && t("busy.others", { others }),
  ];
  return reasons.filter(Boolean).join(" ");
}

/** As `Loading`, for an answer from the engine. */
export function Waiting({ label }: { label: string }) {
  return <Loading label={`${label} ${useWhyWaiting(label)}`.trim()} />;
}
