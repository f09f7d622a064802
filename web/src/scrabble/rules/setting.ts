/** The board, tiles and plays as the page holds them, from and to the server's shapes. */

import type { TileValues } from "../../board/grid";
import {
  type Cells,
  columnOf,
  type Grid,
  type Placement,
  type Premium,
  rowOf,
  squareName,
} from "../../board/grid";
import type { Equipment, ScrabbleLayout, ScrabblePlacement, ScrabblePlay } from "../../net/wire";
import { BLANK } from "../../words/tiles";

/** A position, with all that is needed to draw it and to score a play in it. */
export interface Setting {
  readonly grid: Grid;
  readonly cells: Cells;
  readonly values: TileValues;
  /** The code of the tiles' language. */
  readonly language: string;
  /** What a blank may stand for. */
  readonly letters: readonly string[];
  readonly rackSize: number;
  /** The points for playing a whole rack. */
  readonly bonus: number;
  /** The player's rack. */
  readonly tiles: readonly string[];
}

const STAR = "*";
const THROUGH = ".";
const PREMIUMS: Record<string, Premium> = { d: "DL", t: "TL", q: "QL", D: "DW", T: "TW", Q: "QW" };

export function gridOf({ rows }: Pick<ScrabbleLayout, "rows">): Grid {
  const marks = [...rows.join("")];
  const premiums = marks.map((mark) => PREMIUMS[mark === STAR ? "D" : mark] ?? null);
  return { size: rows.length, premiums, star: marks.indexOf(STAR) };
}

export function settingOf(
  { layout, tile_set: { kinds, language } }: Equipment,
  cells: Cells,
  tiles: readonly string[],
): Setting {
  const values = Object.fromEntries(kinds.map(({ tile, value }) => [tile, value]));
  const letters = kinds.map(({ tile }) => tile).filter((tile) => tile !== BLANK);
  const { rack_size: rackSize, bonus } = layout;
  return { grid: gridOf(layout), cells, values, language, letters, rackSize, bonus, tiles };
}

/** The tiles that a play adds to the board. */
export function placementsOf(grid: Grid, play: ScrabblePlay | null | undefined): Placement[] {
  if (!play) return [];
  const [first, stride] = [play.row * grid.size + play.column, play.down ? grid.size : 1];
  return play.tiles
    .map((tile, index) => ({ square: first + index * stride, tile }))
    .filter(({ tile }) => tile !== THROUGH);
}

/** "8G" or "H7" */
export function startOf(grid: Grid, play: ScrabblePlay): string {
  return squareName(grid, play.row * grid.size + play.column, play.down ? "down" : "across");
}

export function toWire(grid: Grid, placements: readonly Placement[]): ScrabblePlacement[] {
  return placements.map(({ square, tile }) => ({
    row: rowOf(grid, square),
    column: columnOf(grid, square),
    tile,
  }));
}
