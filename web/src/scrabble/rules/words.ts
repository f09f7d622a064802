/** The words that lie on a board. */

import { type Cells, type Direction, type Grid, step } from "../../board/grid";

/** The unbroken run of tiles through a square. */
export function runThrough(grid: Grid, cells: Cells, square: number, direction: Direction) {
  const reach = (by: number) => {
    const found = [];
    let at = step(grid, square, direction, by);
    for (; at !== null && cells[at]; at = step(grid, at, direction, by)) found.push(at);
    return found;
  };
  return [...reach(-1).reverse(), square, ...reach(1)];
}

export const spell = (cells: Cells, squares: readonly number[]) =>
  squares.map((square) => cells[square]?.toUpperCase()).join("");

/** The words that cross a square, the one across first. */
export function wordsThrough(grid: Grid, cells: Cells, square: number): string[] {
  return (["across", "down"] as const)
    .map((direction) => runThrough(grid, cells, square, direction))
    .filter((run) => run.length > 1)
    .map((run) => spell(cells, run));
}
