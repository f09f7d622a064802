import { expect, test } from "vitest";
import file from "../../../tests/games/scrabble/placing_cases.json";
import { emptyCgp, readCgp, writeCgp } from "./position";

import "../words/testing";

test("a CGP with blanks and two-letter tiles is read square by square, and written back", () => {
  const rows = [...Array(7).fill("15"), "6[CH]o[rr]O5", ...Array(6).fill("15"), "Ñ13A"];
  const cgp = `${rows.join("/")} A[LL]?// 10/-3/7 2 ld spanish;`;
  const position = readCgp(cgp);
  expect(position.cells).toHaveLength(225);
  expect(position.cells.slice(110, 116)).toEqual(["", "CH", "o", "rr", "O", ""]);
  expect([position.cells[210], position.cells[224]]).toEqual(["Ñ", "A"]);
  expect(position).toMatchObject({ racks: ["A[LL]?", "", ""], scores: [10, -3, 7], scoreless: 2 });
  expect(writeCgp(position, "es")).toBe(cgp);
  const empty = emptyCgp(file.variants.standard);
  expect(empty).toBe("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 / 0/0 0");
  expect(writeCgp(readCgp(empty), "en")).toBe(empty);
});

test("a position keeps its board and bonus when its language changes", () => {
  const cgp = "9/9/9/9/3JOG3/9/9/9/9 AE/ 0/22 0 bdn small; bb 20;";
  expect(writeCgp(readCgp(`${cgp} ld spanish;`), "en")).toBe(cgp);
});
