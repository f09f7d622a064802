import type { TurnReview } from "../../net/wire";
import { t } from "./text";

const MARKS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??", unknown: "–" };

export function Verdict({ of }: { of: TurnReview["verdict"] }) {
  return (
    <span class={`badge verdict verdict-${of}`} data-mark={MARKS[of]}>
      {t(`verdict.${of}`)}
    </span>
  );
}
