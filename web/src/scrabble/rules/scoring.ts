/** Scores tiles as they are laid. The server scores again, and alone knows which words are valid. */

import type { TileValues } from "../../board/grid";
import {
  type Cells,
  columnOf,
  type Direction,
  type Grid,
  type Placement,
  type Premium,
  rowOf,
  withPlacements,
} from "../../board/grid";
import type { Setting } from "./setting";
import { runThrough, spell } from "./words";

/** What is wrong with where tiles lie, under the name of the server's refusal. */
export type Flaw =
  "no_tiles" | "not_in_line" | "gap" | "must_cover_star" | "too_short" | "must_touch";

export interface FormedWord {
  readonly word: string;
  readonly squares: readonly number[];
  readonly score: number;
}

export interface ScoredPlay {
  readonly flaw: null;
  /** The main word comes first. */
  readonly words: readonly [FormedWord, ...FormedWord[]];
  /** Null unless the whole rack is played. */
  readonly bingo: { readonly tiles: number; readonly bonus: number } | null;
  readonly score: number;
}

export type Preview =
  ScoredPlay | { readonly flaw: Flaw } | { readonly flaw: "split_tile"; readonly tile: string };

const LETTER_TIMES: Partial<Record<Premium, number>> = { DL: 2, TL: 3, QL: 4 };
const WORD_TIMES: Partial<Record<Premium, number>> = { DW: 2, TW: 3, QW: 4 };

export function preview(setting: Setting, placements: readonly Placement[]): Preview {
  const { grid, values, cells, rackSize, bonus } = setting;
  const fresh = placements.map(({ square }) => square);
  const first = fresh[0];
  if (first === undefined) return { flaw: "no_tiles" };
  const after = withPlacements(cells, placements);
  const direction = directionOf(grid, after, first, fresh);
  if (direction === null) return { flaw: "not_in_line" };
  const main = runThrough(grid, after, first, direction);
  if (!fresh.every((square) => main.includes(square))) return { flaw: "gap" };
  const crosses = fresh
    .toSorted((a, b) => a - b)
    .map((square) => runThrough(grid, after, square, direction === "across" ? "down" : "across"))
    .filter((run) => run.length > 1);

  if (cells.every((tile) => !tile)) {
    if (!fresh.includes(grid.star)) return { flaw: "must_cover_star" };
    if (fresh.length < 2) return { flaw: "too_short" };
  } else if (main.length === fresh.length && crosses.length === 0) {
    return { flaw: "must_touch" };
  }

  const [split] = [main, ...crosses].flatMap((run) => tilesSpelledByTwo(values, after, run));
  if (split) return { flaw: "split_tile", tile: split };

  const formed = (squares: number[]) => ({
    word: spell(after, squares),
    squares,
    score: scoreWord(setting, after, squares, fresh),
  });
  const words = [formed(main), ...crosses.map(formed)] as const;
  const bingo = fresh.length === rackSize ? { tiles: rackSize, bonus } : null;
  const score = words.reduce((sum, word) => sum + word.score, bingo?.bonus ?? 0);
  return { flaw: null, words, bingo, score };
}

function directionOf(grid: Grid, after: Cells, first: number, fresh: number[]): Direction | null {
  if (fresh.length === 1) {
    return runThrough(grid, after, first, "across").length > 1 ? "across" : "down";
  }
  if (fresh.every((square) => rowOf(grid, square) === rowOf(grid, first))) return "across";
  if (fresh.every((square) => columnOf(grid, square) === columnOf(grid, first))) return "down";
  return null;
}

/** Tiles such as CH, which two single tiles may not spell. */
function tilesSpelledByTwo(values: TileValues, after: Cells, run: number[]): string[] {
  const pairs = run.slice(1).map((_, index) => spell(after, run.slice(index, index + 2)));
  return pairs.filter((pair) => pair in values);
}

function scoreWord(
  { grid, values }: Setting,
  after: Cells,
  squares: number[],
  fresh: number[],
): number {
  let sum = 0;
  let times = 1;
  for (const square of squares) {
    const premium = fresh.includes(square) ? grid.premiums[square] : null;
    sum += (values[after[square] ?? ""] ?? 0) * ((premium && LETTER_TIMES[premium]) || 1);
    times *= (premium && WORD_TIMES[premium]) || 1;
  }
  return sum * times;
}
