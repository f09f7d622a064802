import { useEffect, useState } from "preact/hooks";
import { backOff } from "../../net/backOff";
import { serverAnswers } from "../../net/probe";
import { mendsItself, type Refusal } from "../../net/problem";
import { stream } from "../../net/stream";
import type { DeeperTurns, OpenedReview, TurnReview } from "../../net/wire";
import { announce } from "../../ui/announce";
import { t } from "./text";

const RETRY_MS = 3000;
/** These would only come again, at the engine's cost. */
const FAULTS = ["server_error", "analysis_too_long"];

export interface Deepening {
  done: number;
  count: number;
  error?: Refusal;
  resume: () => void;
}

const isJudged = (turn: TurnReview) => turn.verdict !== "unknown";

/** The review, as it deepens. The server works on it only while this is on the page. */
export function useDeepening(path: string, first: OpenedReview): [OpenedReview, Deepening] {
  const [news, setNews] = useState<DeeperTurns>();
  const [error, setError] = useState<Refusal>();
  const [attempt, setAttempt] = useState(0);
  const { turns, players } = news ?? first.review;
  const count = turns.filter(isJudged).length;
  const done = turns.filter((turn) => isJudged(turn) && turn.depth !== "quick").length;
  const resume = () => setAttempt((n) => n + 1);

  useEffect(() => {
    setError(undefined);
    setNews((old) => old && { ...old, missed: first.missed });
    if (done === count) return;
    let retry: number | undefined;
    let hasLeft = false;
    const retryLater = () => {
      if (hasLeft) return;
      const probe = async () => ((await serverAnswers()) && !hasLeft ? resume() : retryLater());
      retry = window.setTimeout(probe, RETRY_MS + backOff(attempt + 1));
    };
    const stop = stream<DeeperTurns>(`${path}/deepen`, null, {
      news: (more) =>
        setNews((old) => ({ ...more, turns: merged((old ?? first.review).turns, more.turns) })),
      end: (refusal) => {
        setError(refusal);
        if (!refusal) announce(t("deep.done"));
        else if (mendsItself(refusal) && !FAULTS.includes(refusal.problem.code)) retryLater();
      },
    });
    return () => {
      hasLeft = true;
      stop();
      clearTimeout(retry);
    };
  }, [first, attempt]);

  const review = { ...first.review, turns, players };
  return [
    { ...first, review, missed: news?.missed ?? first.missed },
    { done, count, error, resume },
  ];
}

function merged(turns: TurnReview[], changed: TurnReview[]): TurnReview[] {
  return turns.map((turn) => changed.find(({ number }) => number === turn.number) ?? turn);
}
