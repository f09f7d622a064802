import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeStorage } from "../../ui/testing";
import { keepHand, keptHand } from "./keeping";

const handOf = (tiles: string) => ({ order: [...tiles], earlierOrder: [], laid: [] });

beforeEach(fakeStorage);
afterEach(() => vi.unstubAllGlobals());

test("each game keeps its own hand, until it is empty or among the oldest", () => {
  for (let game = 0; game <= 50; game++) keepHand(`game ${game}`, handOf(`A${game}`));
  keepHand("game 2", handOf(""));
  const kept = [0, 1, 2, 50].map((game) => keptHand(`game ${game}`)?.order.join(""));
  expect(kept).toEqual([undefined, "A1", undefined, "A50"]);
});

test.each(["{", "7", "[null]", '[{"name":"a"}]'])("the stored text %s is ignored", (text) => {
  localStorage.setItem("tilehouse.hands", text);
  expect(keptHand("a")).toBeUndefined();
});
