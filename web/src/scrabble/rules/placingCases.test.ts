/** The cases that `tests/games/scrabble/test_placing_cases.py` gives to the server too. */

import { expect, test } from "vitest";
import file from "../../../../tests/games/scrabble/placing_cases.json";
import { foldAccents } from "../../words/languages";
import { readPlay } from "./notation";
import { preview } from "./scoring";
import { type Language, placementsIn, settingOf, type Variant } from "./testing";

interface Case {
  name: string;
  language?: Language;
  variant?: Variant;
  board?: string[];
  play?: string;
  tiles?: Record<string, string>;
  refusal?: string;
}

test.each(file.folding)("$typed is folded in $language", ({ language, typed, folded }) => {
  expect(foldAccents(typed, language).toUpperCase()).toBe(folded);
  expect(foldAccents(typed.toLowerCase(), language)).toBe(folded.toLowerCase());
});

test.each(file.cases as Case[])("$name", (whole) => {
  const { name: _, language, variant, board, play, tiles = {}, refusal, ...facts } = whole;
  const setting = settingOf("", board, language, variant);
  const loose = Object.entries(tiles).flatMap(([at, tile]) =>
    placementsIn(setting, `${at} ${tile}`),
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
