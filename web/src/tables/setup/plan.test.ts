import { expect, test } from "vitest";
import { type Plan, planFor, tableFor } from "./plan";

const helped = (game: Plan["game"]): Plan => ({
  ...planFor(game, "en", []),
  handicaps: true,
  seats: [
    { who: "me", extraSeconds: 0, hints: false },
    { who: "open", extraSeconds: 120, hints: true },
    { who: "casual", extraSeconds: 120, hints: true },
  ],
});

test("handicaps go to people's seats, in each game's own units", () => {
  expect(tableFor(helped("scrabble")).options).toMatchObject({
    extra_minutes: [0, 2, 0],
    hint_seats: [1],
  });
  expect(tableFor(helped("dabble")).options).toMatchObject({
    extra_seconds: [0, 120, 0],
    hints: [1],
  });
});

test("handicaps that the page no longer shows are not sent", () => {
  const plan = helped("dabble");
  expect(tableFor({ ...plan, handicaps: false }).options).toMatchObject({
    extra_seconds: [0, 0, 0],
    hints: [],
  });
  const untimed = { ...plan, dabble: { ...plan.dabble, seconds: null } };
  expect(tableFor(untimed).options).toMatchObject({ extra_seconds: [0, 0, 0], hints: [1] });
});

test("a table is rated only among people who have no help", () => {
  const plan = { ...planFor("scrabble", "en", ["open"]), rated: true, listed: true };
  const helped = plan.seats.map((seat) => ({ ...seat, hints: true }));
  expect(tableFor({ ...plan, seats: helped })).toMatchObject({ rated: true, listed: true });
  expect(tableFor({ ...plan, seats: helped, handicaps: true }).rated).toBe(false);
  const { seats } = planFor("scrabble", "en", ["casual"]);
  expect(tableFor({ ...plan, seats })).toMatchObject({ rated: false, listed: false });
});
