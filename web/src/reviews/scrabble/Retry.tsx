import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { NewTry, ReviewedMove, TurnReview } from "../../net/wire";
import { gridOf } from "../../scrabble/rules/setting";
import { MoveTable } from "../../study/MoveTable";
import { describeMove, laidOut } from "../../study/moves";
import { TryStage } from "../../study/TryStage";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import type { ReviewContext } from "./context";
import { rowsOf } from "./TurnCard";
import { t } from "./text";
import { costOf, explanation, whatWasDone } from "./wording";

interface RetryProps {
  context: ReviewContext;
  turn: TurnReview;
  onBack: () => void;
}

const lossOf = (turn: TurnReview) => Math.max(turn.cost, 100 * turn.win_cost);

/** The turn once more. The best move stays hidden until it is found or asked for. */
export function Retry({ context, turn, onBack }: RetryProps) {
  const [tried, setTried] = useState<TurnReview>();
  const [revealed, setRevealed] = useState(false);
  const [chosen, setChosen] = useState<ReviewedMove>();
  const did = whatWasDone(turn, context.names[turn.player]);
  const lead = t(turn.verdict === "best" ? "retry.leadBest" : "retry.lead", { did });

  const gainOf = (other: TurnReview) => lossOf(turn) - lossOf(other);
  const remark = (other: TurnReview) => {
    if (other.verdict === "best") return t("retry.found");
    const gain = gainOf(other);
    const against = Math.abs(gain) < 1 ? "retry.same" : gain > 0 ? "retry.better" : "retry.worse";
    return `${t(against)} ${t("retry.more")}`;
  };
  const judge = async (action: NewTry["action"]) => {
    const judged = await api<TurnReview>(`${context.path}/turns/${turn.number}`, "POST", {
      action,
    });
    setTried(judged);
    setChosen(undefined);
    return remark(judged);
  };
  const reveal = () => {
    const [best] = (tried ?? turn).best;
    setRevealed(true);
    setChosen(best);
    if (best) announce(describeMove(best));
    scrollTo(0, 0);
  };

  const isGain = tried && (tried.verdict === "best" || gainOf(tried) >= 1);
  const tone = isGain ? "good" : "unknown";
  const isOpen = revealed || tried?.verdict === "best";
  return (
    <TryStage
      equipment={context.equipment}
      cgp={turn.cgp}
      focus
      onTry={judge}
      prompt={chosen ? describeMove(chosen) : lead}
      {...laidOut(gridOf(context.equipment.layout), chosen)}
      top={
        <div class="spread study-head">
          <h2>{t("turn.short", { number: turn.number + 1 })}</h2>
          <Button size="small" icon="back" onClick={onBack}>
            {t("retry.back")}
          </Button>
        </div>
      }
    >
      <section class={`stage-panel review-turn verdict-${tone}`}>
        {tried ? (
          <>
            <h2>{t("retry.yours", { move: describeMove(tried.played) })}</h2>
            <p>{isOpen ? explanation(tried) : remark(tried)}</p>
            {costOf(tried) && <p class="small muted">{costOf(tried)}</p>}
          </>
        ) : (
          <>
            <h2>{t("retry")}</h2>
            <p>{lead}</p>
          </>
        )}
        <Button icon="eye" onClick={reveal}>
          {t("retry.show")}
        </Button>
      </section>
      {isOpen && (
        <section class="stage-panel review-moves">
          <MoveTable
            label={t("moves")}
            rows={tried ? rowsOf(tried, t("tag.tried")) : rowsOf(turn, t("tag.played"))}
            chosen={chosen?.notation}
            onChoose={setChosen}
          />
        </section>
      )}
    </TryStage>
  );
}
