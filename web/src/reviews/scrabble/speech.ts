/** What a screen reader is told while stepping through a review. */

import { describeMove, formatChances } from "../../study/moves";
import { tileName } from "../../ui/Tile";
import { playersInOrder, type ReviewContext } from "./context";
import { t } from "./text";
import { explanation, whatWasDone } from "./wording";

/** On arriving at a turn, or at the summary. */
export function tellStep(context: ReviewContext): string {
  const turn = context.review.turns[context.step - 1];
  if (!turn) return `${t("summary")}. ${tellScores(context)}`;
  const parts = [
    t("turn.short", { number: context.step }),
    whatWasDone(turn, context.names[turn.player]),
    t(`verdict.${turn.verdict}`),
    explanation(turn),
  ];
  return parts.join(". ");
}

/** On request: what the eye takes from the rack, the board and the graph. */
export function tellStanding(context: ReviewContext): string {
  const turn = context.review.turns[context.step - 1];
  if (!turn) return tellStep(context);
  const owner = t("rackOf", { name: context.names[turn.player] ?? "" });
  const rack = turn.rack.length > 0 ? [`${owner}: ${turn.rack.map(tileName).join(", ")}`] : [];
  return [...rack, describeMove(turn.played), tellScores(context)].join(". ");
}

function tellScores(context: ReviewContext): string {
  const { turns, players } = context.review;
  const turn = turns[context.step - 1];
  const percents = formatChances(turn?.chances ?? [], turn?.player);
  const tell = (player: number) => {
    const name = context.names[player];
    if (!turn) return `${name} ${players[player]?.total}.`;
    // A turn holds the scores from before it, and the chances from after it.
    const score = turns[context.step]?.scores[player] ?? players[player]?.total;
    const chance = t("graph.chance", { percent: percents[player] ?? "" });
    return `${name} ${score}, ${chance}.`;
  };
  return playersInOrder(context).map(tell).join(" ");
}
