import type { TableView } from "../net/wire";
import { lazy } from "../ui/lazy";

export type GameName = TableView["game"];

export const GAME_NAMES: readonly GameName[] = ["scrabble", "dabble"];

export function isGame(name: string): name is GameName {
  return name === "scrabble" || name === "dabble";
}

/** Each game's own screens. */
export const GAMES = {
  dabble: {
    Screen: lazy(() => import("../dabble/DabbleScreen")),
    OptionsForm: lazy(() => import("../dabble/OptionsForm")),
    HowToPlay: lazy(() => import("../dabble/HowToPlay")),
  },
  scrabble: {
    Screen: lazy(() => import("../scrabble/ScrabbleScreen")),
    OptionsForm: lazy(() => import("../scrabble/OptionsForm")),
    HowToPlay: lazy(() => import("../scrabble/HowToPlay")),
  },
};
