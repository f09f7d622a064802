/** Turns keystrokes into tiles, two-letter tiles such as CH included. */

import { BLANK } from "./grid";
import { freeTile, isLaid, type Laying, layAtArrow, type Surface } from "./laying";

export interface Keystroke {
  readonly letter: string;
  readonly asBlank: boolean;
  readonly before: Laying;
  readonly after: Laying;
}

/** The keystroke's effect, or null when the rack cannot supply the letter. */
export function typeLetter(
  surface: Surface,
  letters: readonly string[],
  state: Laying,
  letter: string,
  asBlank: boolean,
  previous: Keystroke | null,
): Keystroke | null {
  if (previous?.after === state && letters.includes(previous.letter + letter)) {
    // Two single tiles may not spell a two-letter tile, so the pair of keys means that tile.
    const pair = previous.letter + letter;
    const after = layLetter(surface, previous.before, pair, previous.asBlank);
    return after && { ...previous, letter: pair, after };
  }
  if (!letters.includes(letter)) return null;
  const after = layLetter(surface, state, letter, asBlank) ?? layPair(surface, state, letter);
  return after && { letter, asBlank, before: state, after };
}

function layLetter(surface: Surface, state: Laying, letter: string, asBlank: boolean) {
  const [own, blank] = [freeTile(state, letter), freeTile(state, BLANK)];
  const held = asBlank ? (blank ?? own) : (own ?? blank);
  if (!held) return null;
  return layAtArrow(surface, state, held.id, held === blank ? letter.toLowerCase() : letter);
}

function layPair(surface: Surface, state: Laying, letter: string) {
  const held = state.rack.find(({ id, tile }) => tile.startsWith(letter) && !isLaid(state, id));
  return held ? layAtArrow(surface, state, held.id, held.tile) : null;
}
