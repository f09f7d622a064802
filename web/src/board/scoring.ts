/** Scores tiles as they are laid. The server scores again, and alone knows which words are valid. */

import {
  type Cells,
  columnOf,
  crossing,
  type Direction,
  type Grid,
  isPlayedBlank,
  type Placement,
  type Premium,
  rowOf,
  runThrough,
  spell,
  withPlacements,
} from "./grid";

export type TileValues = Readonly<Record<string, number>>;
export type Flaw = "empty" | "crooked" | "gap" | "offStar" | "tooShort" | "detached";

export interface FormedWord {
  readonly word: string;
  readonly squares: readonly number[];
  readonly score: number;
}

export interface ScoredPlay {
  readonly flaw: null;
  readonly direction: Direction;
  /** The main word comes first. */
  readonly words: readonly [FormedWord, ...FormedWord[]];
  readonly bingo: boolean;
  readonly score: number;
}

export type Preview =
  ScoredPlay | { readonly flaw: Flaw } | { readonly flaw: "splitTile"; readonly tile: string };

export const RACK_SIZE = 7;
const BINGO_BONUS = 50;
const LETTER_TIMES: Partial<Record<Premium, number>> = { DL: 2, TL: 3 };
const WORD_TIMES: Partial<Record<Premium, number>> = { DW: 2, TW: 3 };

export const tileValue = (values: TileValues, tile: string) =>
  isPlayedBlank(tile) ? 0 : (values[tile] ?? 0);

export function preview(
  grid: Grid,
  values: TileValues,
  cells: Cells,
  placements: readonly Placement[],
): Preview {
  const fresh = placements.map(({ square }) => square);
  const first = fresh[0];
  if (first === undefined) return { flaw: "empty" };
  const after = withPlacements(cells, placements);
  const direction = directionOf(grid, after, first, fresh);
  if (direction === null) return { flaw: "crooked" };
  const main = runThrough(grid, after, first, direction);
  if (!fresh.every((square) => main.includes(square))) return { flaw: "gap" };
  const crosses = fresh
    .toSorted((a, b) => a - b)
    .map((square) => runThrough(grid, after, square, crossing(direction)))
    .filter((run) => run.length > 1);

  if (cells.every((tile) => !tile)) {
    if (!fresh.includes(grid.star)) return { flaw: "offStar" };
    if (fresh.length < 2) return { flaw: "tooShort" };
  } else if (main.length === fresh.length && crosses.length === 0) {
    return { flaw: "detached" };
  }

  const [split] = [main, ...crosses].flatMap((run) => splitTiles(values, after, run));
  if (split) return { flaw: "splitTile", tile: split };

  const formed = (squares: number[]) => ({
    word: spell(after, squares),
    squares,
    score: scoreWord(grid, values, after, squares, fresh),
  });
  const words = [formed(main), ...crosses.map(formed)] as const;
  const bingo = fresh.length === RACK_SIZE;
  const score = words.reduce((sum, word) => sum + word.score, bingo ? BINGO_BONUS : 0);
  return { flaw: null, direction, words, bingo, score };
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
function splitTiles(values: TileValues, after: Cells, run: number[]): string[] {
  const pairs = run.slice(1).map((_, index) => spell(after, run.slice(index, index + 2)));
  return pairs.filter((pair) => pair in values);
}

function scoreWord(
  grid: Grid,
  values: TileValues,
  after: Cells,
  squares: number[],
  fresh: number[],
): number {
  let sum = 0;
  let times = 1;
  for (const square of squares) {
    const premium = fresh.includes(square) ? grid.premiums[square] : null;
    sum += tileValue(values, after[square] ?? "") * ((premium && LETTER_TIMES[premium]) || 1);
    times *= (premium && WORD_TIMES[premium]) || 1;
  }
  return sum * times;
}
