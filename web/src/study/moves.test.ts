import { expect, test } from "vitest";
import { formatChances } from "./moves";

test("the players' chances make 100%", () => {
  expect(formatChances([0.245, 0.755], 0)).toEqual(["25%", "75%"]);
  expect(formatChances([0.755, 0.245], 1)).toEqual(["75%", "25%"]);
  expect(formatChances([0.333, 0.334, 0.333])).toEqual(["33%", "34%", "33%"]);
  expect(formatChances([0.29, 0.71])).toEqual(["29%", "71%"]);
  expect(formatChances([0, 1])).toEqual(["0%", "100%"]);
});
