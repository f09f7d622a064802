/** The cases that `tests/games/scrabble/test_placing_cases.py` gives to the server too. */

import { expect, test } from "vitest";
import file from "../../../../tests/games/scrabble/placing_cases.json";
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
  const laid = play ? readPlay(setting, play) : loose;
  // The page has one message for any play that it cannot make out.
  const expected = refusal
    ? { fault: refusal === "not_a_square" ? "not_a_play" : refusal, ...facts }
    : facts;
  if (!Array.isArray(laid)) {
    expect(laid).toEqual(expected);
    return;
  }
  const shown = preview(setting, laid);
  if (shown.flaw) {
    const { flaw, ...named } = shown;
    expect({ fault: flaw, ...named }).toEqual(expected);
  } else {
    expect({ words: shown.words.map(({ word }) => word), score: shown.score }).toEqual(expected);
  }
});
