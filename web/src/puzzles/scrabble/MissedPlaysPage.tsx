import { useEffect, useState } from "preact/hooks";
import { t as home } from "../../home/text";
import { api } from "../../net/api";
import type { MissedPlays } from "../../net/wire";
import { Button, LinkButton } from "../../ui/Button";
import { Empty } from "../../ui/states";
import { Frame, Kinds, Pending } from "./Frame";
import { Solving } from "./Solving";
import { t } from "./text";

export default function MissedPlaysPage({ query }: { query: { game?: string } }) {
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{ queue?: MissedPlays; error?: unknown }>({});
  const next = () => {
    setState({});
    setRound(round + 1);
  };
  const fetchNext = () => {
    const game = round === 0 && query.game ? `?game=${encodeURIComponent(query.game)}` : "";
    api<MissedPlays>(`/puzzles/missed${game}`, "POST").then(
      // A late answer must not take away the puzzle that is being solved.
      (queue) => setState((old) => (old.queue ? old : { queue })),
      (error) => setState((old) => (old.queue ? old : { error })),
    );
  };
  useEffect(fetchNext, [round]);

  const { queue, error } = state;
  const ending = (
    <Button kind="primary" onClick={next}>
      {t("next")}
    </Button>
  );
  return (
    <Frame kind="missed">
      {!queue && <Pending error={error} onRetry={fetchNext} />}
      {queue?.puzzle && (
        <Solving first={queue.puzzle} heading={t("missed")} ending={ending} focus={round > 0} />
      )}
      {queue && !queue.puzzle && (
        <div class="page">
          <Kinds kind="missed" waiting={0} />
          <Empty text={queue.solved ? t("allSolved", { count: queue.solved }) : t("none")}>
            <LinkButton kind="primary" icon="chart" href="/review">
              {home("entry.review")}
            </LinkButton>
          </Empty>
        </div>
      )}
    </Frame>
  );
}
