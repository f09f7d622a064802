/** Turns keystrokes into tiles, two-letter tiles such as CH included. */

import { BLANK } from "../../words/tiles";
import type { Setting } from "../rules/setting";
import { freeTile, isLaid, type Laying, layAtArrow } from "./laying";

export interface Keystroke {
  readonly letter: string;
  readonly asBlank: boolean;
  readonly before: Laying;
  readonly after: Laying;
}

/** The keystroke's effect, or null when the rack cannot supply the letter. */
export function typeLetter(
  setting: Setting,
  state: Laying,
  letter: string,
  asBlank: boolean,
  previous: Keystroke | null,
): Keystroke | null {
  if (previous?.after === state && setting.letters.includes(previous.letter + letter)) {
    // Two single tiles may not spell a two-letter tile, so the pair of keys means that tile.
    const pair = previous.letter + letter;
    const after = layLetter(setting, previous.before, pair, previous.asBlank);
    return after && { ...previous, letter: pair, after };
  }
  if (!setting.letters.includes(letter)) return null;
  const after = layLetter(setting, state, letter, asBlank) ?? layPair(setting, state, letter);
  return after && { letter, asBlank, before: state, after };
}

function layLetter(setting: Setting, state: Laying, letter: string, asBlank: boolean) {
  const [own, blank] = [freeTile(state, letter), freeTile(state, BLANK)];
  const held = asBlank ? (blank ?? own) : (own ?? blank);
  if (!held) return null;
  return layAtArrow(setting, state, held.id, held === blank ? letter.toLowerCase() : letter);
}

function layPair(setting: Setting, state: Laying, letter: string) {
  const held = state.rack.find(({ id, tile }) => tile.startsWith(letter) && !isLaid(state, id));
  return held ? layAtArrow(setting, state, held.id, held.tile) : null;
}
