/** The cases that `tests/games/scrabble/test_placing_cases.py` gives to the server too. */

import { expect, test } from "vitest";
import file from "../../../tests/games/scrabble/placing_cases.json";
import { readPlay } from "./notation";
import { preview } from "./scoring";
import { placementsOf, settingOf } from "./testing";

interface Case {
  name: string;
  language?: "en" | "es";
  board?: string[];
  play?: string;
  tiles?: Record<string, string>;
  refusal?: string;
}

/** What the page calls each of the server's refusals. */
const FAULTS: Record<string, string> = {
  gap: "gap",
  must_cover_star: "offStar",
  must_touch: "detached",
  no_tiles: "empty",
  not_a_play: "shape",
  not_a_square: "shape",
  not_in_line: "crooked",
  off_board: "offBoard",
  split_tile: "splitTile",
  square_taken: "taken",
  through_empty: "vacant",
  too_short: "tooShort",
};

function valuesOf(language: "en" | "es") {
  const groups = Object.entries(file.values[language]);
  const tilesIn = (group: string) => [...group.matchAll(/\[(.+?)\]|./g)].map((m) => m[1] ?? m[0]);
  return Object.fromEntries(groups.flatMap(([all, value]) => tilesIn(all).map((t) => [t, value])));
}

test.each(file.cases as Case[])("$name", (whole) => {
  const { name: _, language = "en", board, play, tiles = {}, refusal, ...facts } = whole;
  const setting = settingOf("", board, valuesOf(language));
  const loose = Object.entries(tiles).flatMap(([at, tile]) =>
    placementsOf(setting, `${at} ${tile}`),
  );
  const laid = play ? readPlay(setting, setting.letters, play) : loose;
  const expected = refusal ? { fault: FAULTS[refusal], ...facts } : facts;
  if (!Array.isArray(laid)) {
    expect(laid.fault === "nothingNew" ? { fault: "empty" } : laid).toEqual(expected);
    return;
  }
  const shown = preview(setting.grid, setting.values, setting.cells, laid);
  if (shown.flaw) {
    const { flaw, ...named } = shown;
    expect({ fault: flaw, ...named }).toEqual(expected);
  } else {
    expect({ words: shown.words.map(({ word }) => word), score: shown.score }).toEqual(expected);
  }
});
