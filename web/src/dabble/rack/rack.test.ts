import { describe, expect, test } from "vitest";
import { emptyRows, isFull, layWord, nextGap, put, type Rows, spell } from "./rows";
import { fold, spellWord } from "./typing";

import "../../words/testing";

const LETTERS = [..."ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "RR", "LL"];

/** Types each word in turn, and gives the rows with a dot for a gap, or the first problem. */
function type(tiles: string, ...words: string[]) {
  const rack = tiles.split(" ");
  let rows: Rows = emptyRows();
  for (const word of words) {
    const found = spellWord(word, {
      rack,
      rows,
      good: rows.map(isFull),
      letters: LETTERS,
      language: "es",
    });
    if ("problem" in found) return found;
    rows = layWord(rows, found.word);
  }
  return rows
    .filter(spell)
    .map(({ slots }) => slots.map((placed) => placed?.tile ?? ".").join(" "));
}

describe("a typed word", () => {
  test("goes to the row of its length", () => {
    expect(type("C A T O N", "cat", "on")).toEqual(["O N", "C A T"]);
  });

  test("replaces the word in that row, and can use its tiles", () => {
    expect(type("C A T", "cat", "act")).toEqual(["A C T"]);
  });

  test("takes a blank only where it must, or where it is asked to", () => {
    expect(type("C A T ?", "cat")).toEqual(["C A T"]);
    expect(type("C A T ?", "cab")).toEqual(["C A b"]);
    expect(type("C A T ?", "?cat")).toEqual(["c A T"]);
  });

  test("takes a blank before it breaks another word", () => {
    expect(type("C A T ?", "at", "ca")).toEqual(["C A"]);
    expect(type("C A T ? N", "cat", "an")).toEqual(["a N", "C A T"]);
  });

  test("breaks another word where the blank is needed elsewhere", () => {
    expect(type("C A T ?", "cat", "ax")).toEqual(["A x", "C . T"]);
  });

  test("has its apostrophe from a tile, never from a blank", () => {
    expect(type("I ' M", "i’m")).toEqual(["I ' M"]);
    expect(type("I ? M", "i'm")).toEqual({ problem: "missing", tile: "'" });
  });

  test("spells RR with one tile, with two where that row is taken, or with a blank", () => {
    expect(type("P E RR O R R", "perro")).toEqual(["P E RR O"]);
    expect(type("P E RR O R R C A S A", "casa", "perro")).toEqual(["C A S A", "P E R R O"]);
    expect(type("P E ? O", "perro")).toEqual(["P E rr O"]);
    expect(type("C A B A LL O", "caballo")).toEqual(["C A B A LL O"]);
  });

  test("is refused with its cause", () => {
    expect(type("C A T", "a")).toEqual({ problem: "length" });
    expect(type("C A T", "catcatc")).toEqual({ problem: "length" });
    expect(type("C A T", "tact")).toEqual({ problem: "missing", tile: "T" });
  });

  test("loses its accents but keeps Ñ", () => {
    expect(fold("añadió pingüino", "es")).toBe("AÑADIOPINGUINO");
  });
});

test("a tile dropped on another changes places with it", () => {
  const rows = layWord(emptyRows(), [
    { index: 0, tile: "N" },
    { index: 1, tile: "O" },
  ]);
  expect(put(rows, { index: 0, tile: "N" }, { row: 0, slot: 1 }).map(spell)[0]).toBe("ON");
});

test("the next gap is in the same row while it has one, and then in the next, going round", () => {
  const last = { row: 4, slot: 5 };
  const one = put(emptyRows(), { index: 0, tile: "A" }, last);
  expect(nextGap(one, last)).toEqual({ row: 4, slot: 0 });
  const six = layWord(
    one,
    [..."ABCDEF"].map((tile, index) => ({ index, tile })),
  );
  expect(nextGap(six, last)).toEqual({ row: 0, slot: 0 });
});
