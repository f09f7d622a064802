import { expect, test } from "vitest";
import type { ReviewedMove } from "../../net/wire";
import { afterMove, erased, tapped, written } from "./editing";

const grid = { size: 3, premiums: [], star: 4 };
const surface = {
  grid,
  cells: ["c", "", "A", "", "", "", "", "", ""],
  values: {},
  language: "es",
  rackSize: 7,
  bonus: 50,
  tiles: [],
  letters: ["C", "H", "CH"],
};
const across = (square: number) => ({ square, direction: "across" as const });

test("taps turn the pen across, down and off", () => {
  const down = tapped(tapped(null, 4), 4);
  expect(down).toEqual({ square: 4, direction: "down" });
  expect(tapped(down, 4)).toBeNull();
});

test("the pen stops at the edge, and two letters join into their tile", () => {
  expect(written(surface, across(2), "C")).toEqual({ square: 2, tile: "C", pen: across(2) });
  expect(written(surface, across(1), "H")).toEqual({ square: 0, tile: "ch", pen: across(1) });
});

test("erasing takes the tile under the pen, or else the one behind", () => {
  expect(erased(surface, across(2)).square).toBe(2);
  expect(erased(surface, across(1)).square).toBe(0);
});

test("after a move the opponent is on turn, with the unseen tiles if the bag is empty", () => {
  const position = {
    cells: surface.cells,
    racks: ["HC", ""],
    scores: [5, 9],
    scoreless: 1,
    variant: [],
  };
  const play = { row: 0, column: 0, down: false, tiles: [".", "H", "."] };
  const move = { play, leave: ["C"], score: 4 } as ReviewedMove;
  const after = afterMove(surface, position, move, { bag_size: 0, unseen: ["CH", "H"] });
  expect(after).toMatchObject({ racks: ["[CH]H", "C"], scores: [9, 9], scoreless: 0, variant: [] });
  expect(after.cells.slice(0, 3)).toEqual(["c", "H", "A"]);
  expect(afterMove(surface, position, move, { bag_size: 1, unseen: ["H"] }).racks[0]).toBe("");
});
