/** Changes to a position on the analysis board. */

import { type Direction, step, withPlacements } from "../../board/grid";
import type { MoveList, ReviewedMove } from "../../net/wire";
import type { Setting } from "../../scrabble/rules/setting";
import { placementsOf } from "../../scrabble/rules/setting";
import { joinTiles, type Position } from "../position";

export interface Pen {
  readonly square: number;
  readonly direction: Direction;
}

export interface Stroke {
  /** The square that changes, and its new tile or "". */
  readonly square: number;
  readonly tile: string;
  readonly pen: Pen;
}

/** A tap turns the pen across, then down, and then lifts it. */
export function tapped(pen: Pen | null, square: number): Pen | null {
  if (pen?.square !== square) return { square, direction: pen?.direction ?? "across" };
  return pen.direction === "across" ? { square, direction: "down" } : null;
}

/** C and then H make the one tile CH, where the set has it. */
export function written({ grid, cells, letters }: Setting, pen: Pen, tile: string): Stroke {
  const behind = step(grid, pen.square, pen.direction, -1);
  const before = (behind !== null && cells[behind]) || "";
  const pair = (before + tile).toUpperCase();
  if (behind !== null && before && letters.includes(pair)) {
    return {
      square: behind,
      tile: before === before.toUpperCase() ? pair : pair.toLowerCase(),
      pen,
    };
  }
  const next = step(grid, pen.square, pen.direction) ?? pen.square;
  return { square: pen.square, tile, pen: { ...pen, square: next } };
}

/** The tile under the pen, or else the one behind it. */
export function erased({ grid, cells }: Setting, pen: Pen): Stroke {
  const behind = step(grid, pen.square, pen.direction, -1) ?? pen.square;
  const square = cells[pen.square] ? pen.square : behind;
  return { square, tile: "", pen: { ...pen, square } };
}

/** The next player is on turn. With the bag empty, a lone opponent holds the unseen tiles. */
export function afterMove(
  { grid }: Pick<Setting, "grid">,
  position: Position,
  move: ReviewedMove,
  { bag_size, unseen }: Pick<MoveList, "bag_size" | "unseen">,
): Position {
  const [own = 0, ...others] = position.scores;
  const isKnown = bag_size === 0 && others.length === 1;
  return {
    ...position,
    cells: withPlacements(position.cells, placementsOf(grid, move.play)),
    racks: [...(isKnown ? [joinTiles(unseen)] : position.racks.slice(1)), joinTiles(move.leave)],
    scores: [...others, own + move.score],
    scoreless: move.play ? 0 : position.scoreless + 1,
  };
}
