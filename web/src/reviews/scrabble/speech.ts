/** What a screen reader is told while stepping through a review. */

import { describeMove, formatChances } from "../../study/moves";
import { tileName } from "../../ui/Tile";
import { playersInOrder, type Study } from "./study";
import { t } from "./text";
import { explanation, whatWasDone } from "./wording";

/** On arriving at a turn, or at the summary. */
export function tellStep(study: Study): string {
  const turn = study.review.turns[study.step - 1];
  if (!turn) return `${t("summary")}. ${tellScores(study)}`;
  const parts = [
    t("turn.short", { number: study.step }),
    whatWasDone(turn, study.names[turn.player]),
    t(`verdict.${turn.verdict}`),
    explanation(turn),
  ];
  return parts.join(". ");
}

/** On request: what the eye takes from the rack, the board and the graph. */
export function tellStanding(study: Study): string {
  const turn = study.review.turns[study.step - 1];
  if (!turn) return tellStep(study);
  const owner = t("rackOf", { name: study.names[turn.player] ?? "" });
  const rack = turn.rack.length > 0 ? [`${owner}: ${turn.rack.map(tileName).join(", ")}`] : [];
  return [...rack, describeMove(turn.played), tellScores(study)].join(". ");
}

function tellScores(study: Study): string {
  const { turns, players } = study.review;
  const turn = turns[study.step - 1];
  const percents = formatChances(turn?.chances ?? [], turn?.player);
  const tell = (player: number) => {
    const name = study.names[player];
    if (!turn) return `${name} ${players[player]?.total}.`;
    // A turn holds the scores from before it, and the chances from after it.
    const score = turns[study.step]?.scores[player] ?? players[player]?.total;
    const chance = t("graph.chance", { percent: percents[player] ?? "" });
    return `${name} ${score}, ${chance}.`;
  };
  return playersInOrder(study).map(tell).join(" ");
}
