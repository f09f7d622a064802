import { expect, test } from "vitest";
import type { TableView } from "../net/wire";
import { absenceAt, isArranging } from "./absence";

function table(seats: number, away: [number, number][], more: object = {}): TableView {
  return {
    game: "scrabble",
    status: "running",
    you: 0,
    seats: Array(seats).fill({}),
    departed: [],
    away: away.map(([seat, overdue_at]) => ({ seat, overdue_at })),
    ...more,
  } as unknown as TableView;
}

test("an absence is noticed after a while, and only by those who still play", () => {
  expect(absenceAt(table(2, []), 500)).toBeNull();
  expect(absenceAt(table(2, [[1, 300]]), 5)).toBeNull();
  expect(absenceAt(table(2, [[1, 300]]), 20)).toEqual({
    seats: [1],
    secondsLeft: 280,
    effect: "win",
  });
  expect(absenceAt(table(2, [[1, 300]], { you: null }), 400)).toBeNull();
  expect(absenceAt(table(3, [[1, 300]], { departed: [0] }), 400)).toBeNull();
});

test("a claim names only those who are overdue, and says what it will do", () => {
  const two = table(3, [
    [1, 300],
    [2, 350],
  ]);
  expect(absenceAt(two, 320)).toEqual({ seats: [1], secondsLeft: 0, effect: "drop" });
  expect(absenceAt(two, 350)).toEqual({ seats: [1, 2], secondsLeft: 0, effect: "win" });
  expect(absenceAt(table(3, [[1, 300]], { departed: [2] }), 300)?.effect).toBe("win");
  const out = { view: { open_play: { accept_by: 86_400 } } };
  expect(absenceAt(table(2, [[1, 300]], out), 300)?.effect).toBe("accept");
});

test("a notice waits until this player has finished a round of Dabble", () => {
  const dabble = (phase: string, waiting_on: number[]) =>
    isArranging(table(2, [], { game: "dabble", view: { phase }, waiting_on }));
  expect([dabble("countdown", []), dabble("arrange", [0, 1])]).toEqual([true, true]);
  expect([dabble("arrange", [1]), dabble("ready", [0, 1])]).toEqual([false, false]);
});
