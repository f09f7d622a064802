import type { ScrabbleAction, ScrabbleTable, ScrabbleView } from "../net/wire";
import type { ScreenProps } from "../tables/screen";

export type Game = ScreenProps<ScrabbleTable, ScrabbleAction>;

export const isPlaying = (view: ScrabbleView) =>
  view.seat !== null && !view.result && !view.players[view.seat]?.departed;

export const isMyTurn = (view: ScrabbleView) => view.seat !== null && view.turn === view.seat;

/** The last play went out, and waits to be accepted or challenged. */
export const awaitsAcceptance = (view: ScrabbleView) => view.open_play?.accept_by != null;

/** While a play can be challenged, a definition would tell whether its word is valid. */
export const mayDefine = (view: ScrabbleView, word: string) =>
  !view.open_play?.words.includes(word);
