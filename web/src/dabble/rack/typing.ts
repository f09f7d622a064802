import type { DabblePlaced } from "../../net/wire";
import { foldAccents } from "../../words/languages";
import { BLANK } from "../../words/tiles";
import { placeOf, ROW_LENGTHS, type Rows } from "./rows";

export interface Supply {
  rack: readonly (string | null)[];
  rows: Rows;
  /** Which rows hold a word that is worth keeping. */
  good: readonly boolean[];
  /** What a blank may stand for. */
  letters: readonly string[];
  language: string;
}

export type Spelling =
  { word: DabblePlaced[] } | { problem: "length" } | { problem: "missing"; tile: string };

// What it costs to use a tile. The cheapest way to spell a word is the one that the player means.
const FROM_UNFINISHED_ROW = 1;
const REPLACING_A_WORD = 5;
const USING_A_BLANK = 10;
const BREAKING_A_WORD = 100;

/** Typed text as the language's capitals, with only apostrophes, and "?" to ask for a blank, beside them. */
export function fold(text: string, language: string): string {
  const capitals = foldAccents(text, language).toUpperCase();
  return capitals.replace(/[’‘`´]/g, "'").replace(/[^\p{L}'?]/gu, "");
}

/** Chooses tiles for a typed word. RR and LL may be one tile or two, so its row can depend on that. */
export function spellWord(text: string, supply: Supply): Spelling {
  const typed = fold(text, supply.language).replace(/\?+/g, BLANK).replace(/\?$/, "");
  const ways = ROW_LENGTHS.flatMap((length, row) =>
    [...spellings(typed, length, row, supply, [])].map((word) => ({
      word,
      cost: costOf(word, row, supply),
    })),
  );
  const best = ways.toSorted((a, b) => a.cost - b.cost)[0];
  if (best) return { word: best.word };
  const letters = typed.replaceAll(BLANK, "");
  const fewest = supply.letters.reduce((left, tile) => left.replaceAll(tile, "."), letters).length;
  if (letters.length < 2 || fewest > 6) return { problem: "length" };
  return { problem: "missing", tile: firstMissing(typed, supply) };
}

function* spellings(
  text: string,
  length: number,
  row: number,
  supply: Supply,
  word: DabblePlaced[],
): Generator<DabblePlaced[]> {
  if (!text || word.length === length) {
    if (!text && word.length === length) yield word;
    return;
  }
  const rest = text.replace(/^\?/, "");
  const cheapest = (held: string) =>
    supply.rack
      .flatMap((tile, index) =>
        tile === held && !word.some((used) => used.index === index) ? [index] : [],
      )
      .toSorted((a, b) => takingCost(a, row, supply) - takingCost(b, row, supply))[0];
  for (const letter of [...supply.letters, "'"].filter((tile) => rest.startsWith(tile))) {
    const real = rest === text ? cheapest(letter) : undefined;
    const blank = letter === "'" ? undefined : cheapest(BLANK);
    for (const [index, tile] of [
      [real, letter],
      [blank, letter.toLowerCase()],
    ] as const) {
      if (index === undefined) continue;
      yield* spellings(rest.slice(letter.length), length, row, supply, [...word, { index, tile }]);
    }
  }
}

function takingCost(index: number, row: number, { rows, good }: Supply): number {
  const place = placeOf(rows, index);
  if (!place) return 0;
  // The row's own tiles go first, so that the tray is disturbed least.
  if (place.row === row) return -0.1;
  return good[place.row] ? BREAKING_A_WORD : FROM_UNFINISHED_ROW;
}

function costOf(word: readonly DabblePlaced[], row: number, supply: Supply): number {
  const tiles = word.map(
    ({ index }) =>
      takingCost(index, row, supply) + (supply.rack[index] === BLANK ? USING_A_BLANK : 0),
  );
  // Of two ways that are otherwise alike, the one with the RR tile is taken.
  return (
    tiles.reduce((sum, cost) => sum + cost, supply.good[row] ? REPLACING_A_WORD : 0) +
    word.length / 2
  );
}

function firstMissing(typed: string, { rack }: Supply): string {
  const held = [...rack.join("")];
  const missing = [...typed.replace(/\?./g, BLANK)].find((letter) => {
    const at = held.indexOf(letter);
    if (at >= 0) held.splice(at, 1);
    return at < 0;
  });
  return missing ?? typed.match(/(.)\1/)?.[0] ?? typed.charAt(0);
}
