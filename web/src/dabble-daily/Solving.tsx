import { useMemo, useState } from "preact/hooks";
import { PhaseHeading } from "../dabble/PhaseParts";
import { Rack } from "../dabble/rack/Rack";
import { useHints } from "../dabble/useHints";
import { formatClock } from "../i18n/format";
import { api } from "../net/api";
import { showError } from "../net/problem";
import type { DabbleHand, DabbleHint, DailyRack } from "../net/wire";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { useTick } from "../ui/useTick";
import { t } from "./text";

interface SolvingProps {
  path: string;
  daily: DailyRack;
  hand: DabbleHand;
  onChange: (daily: DailyRack) => void;
}

export function Solving({ path, daily, hand, onChange }: SolvingProps) {
  const [asking, setAsking] = useState(false);
  const hints = useHints(hand, () => api<DabbleHint>(`${path}/hint`, "POST"));
  const taken = (answer: Promise<DailyRack>) =>
    answer.then(
      (next) => {
        onChange(next);
        return true;
      },
      (error) => {
        showError(error);
        return false;
      },
    );
  return (
    <>
      <PhaseHeading class="sr-only">{t("goal")}</PhaseHeading>
      <Rack
        hand={hand}
        tileSet={daily.tile_set}
        onArrange={(rows, number) => taken(api(`${path}/rows`, "PUT", { rows, number }))}
        corner={<Stopwatch seconds={daily.seconds} />}
        note={hints.text}
        goal={t("goal")}
      >
        <Button icon="hint" disabled={hints.busy} onClick={hints.ask}>
          {t("hint")}
        </Button>
        <Button icon="flag" onClick={() => setAsking(true)}>
          {t("giveUp.button")}
        </Button>
      </Rack>
      {asking && (
        <Confirm
          danger
          title={t("giveUp.title")}
          confirm={t("giveUp.button")}
          onConfirm={() => taken(api(`${path}/give-up`, "POST"))}
          onClose={() => setAsking(false)}
        >
          <p>{t("giveUp.text")}</p>
        </Confirm>
      )}
    </>
  );
}

function Stopwatch({ seconds }: { seconds: number }) {
  const startedAt = useMemo(() => Date.now() / 1000 - seconds, []);
  useTick(250);
  return (
    <span class="daily-stopwatch digits" role="timer" aria-label={t("time")}>
      {formatClock(Math.floor(Date.now() / 1000 - startedAt))}
    </span>
  );
}
