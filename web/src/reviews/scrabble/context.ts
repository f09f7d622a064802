import type { OpenedReview } from "../../net/wire";
import type { Dictionary } from "../../words/Definition";

/** What each part of the review page is given. Step 0 is the summary, and step 1 the first turn. */
export interface ReviewContext extends OpenedReview {
  /** Under /api. */
  path: string;
  /** The game's name in the queue of missed plays. */
  key: string;
  names: readonly string[];
  dictionary: Dictionary;
  step: number;
  goTo: (step: number) => void;
}

export const seatOf = (context: ReviewContext, player: number) =>
  context.seats[player]?.seat ?? player;

/** The players, with the viewer first. */
export function playersInOrder({ names, you }: ReviewContext): number[] {
  return [...names.keys()].sort((one, other) => Number(other === you) - Number(one === you));
}
