import { describe, expect, test } from "vitest";
import { squareName } from "../../board/grid";
import { settingOf } from "../rules/testing";
import { Hand } from "./hand";

const [H7, H8, I8, N8] = [97, 112, 113, 118];

const rackOf = (hand: Hand) => hand.state.value.rack.map(({ tile }) => tile).join(" ");
const laidOf = (hand: Hand) =>
  hand.placements.value
    .map(({ square, tile }) => `${squareName(hand.setting.value.grid, square)}=${tile}`)
    .join(" ");

function type(hand: Hand, keys: string): Hand {
  for (const key of keys) hand.type(key, key !== key.toLowerCase());
  return hand;
}

describe("typing", () => {
  test("clicks on a square cycle the arrow across, down and off", () => {
    const hand = new Hand(settingOf("A"));
    const arrows = [1, 2, 3].map(() => {
      hand.tapSquare(H8);
      return hand.state.value.arrow?.direction;
    });
    expect(arrows).toEqual(["across", "down", undefined]);
  });

  test("skips over tiles, and Backspace retraces it", () => {
    const hand = new Hand(settingOf("G R E", ["8G JOG"]));
    hand.tapSquare(H7);
    hand.tapSquare(H7);
    expect(laidOf(type(hand, "gre"))).toBe("H7=G H9=R H10=E");
    hand.backspace();
    hand.backspace();
    expect(laidOf(type(hand, "e"))).toBe("H7=G H9=E");
  });

  test("Shift plays a blank, and so does a letter that the rack lacks", () => {
    expect(laidOf(type(new Hand(settingOf("A ? ?")), "Aaxy"))).toBe("H8=a I8=A J8=x");
  });

  test("stops at the edge", () => {
    const hand = new Hand(settingOf("A B C"));
    hand.tapSquare(N8);
    expect(laidOf(type(hand, "abc"))).toBe("N8=A O8=B");
  });

  test.each([
    ["P E RR O R", "perro", "H8=P I8=E J8=RR K8=O"],
    ["P E RR O", "perro", "H8=P I8=E J8=RR K8=O"],
    ["O CH O ?", "ocho", "H8=O I8=CH J8=O"],
    ["O C H O ?", "ocho", "H8=O I8=ch J8=O"],
    ["A Ñ O", "áño", "H8=A I8=Ñ J8=O"],
  ])("the rack %s types %s", (rack, keys, laid) => {
    expect(laidOf(type(new Hand(settingOf(rack, [], "es")), keys))).toBe(laid);
  });
});

describe("tapping", () => {
  test("a tile and then a square lays it; another tap takes it back", () => {
    const hand = new Hand(settingOf("A B"));
    hand.tapTile(1);
    hand.tapSquare(H8);
    expect(laidOf(hand)).toBe("H8=B");
    hand.tapSquare(H8);
    expect([laidOf(hand), rackOf(hand)]).toEqual(["", "A B"]);
  });

  test("a square and then tiles lays them along the arrow", () => {
    const hand = new Hand(settingOf("A B"));
    hand.tapSquare(H8);
    hand.tapTile(1);
    hand.tapTile(0);
    expect(laidOf(hand)).toBe("H8=B I8=A");
  });

  test("a blank asks for its letter each time that it leaves the rack", () => {
    const hand = new Hand(settingOf("?"));
    for (const letter of ["Q", "Z"]) {
      hand.tapTile(0);
      hand.tapSquare(I8);
      expect(laidOf(hand)).toBe("I8=?");
      hand.nameBlank(letter);
      expect(laidOf(hand)).toBe(`I8=${letter.toLowerCase()}`);
      hand.recall();
    }
  });
});

describe("a blank that waits for its letter", () => {
  function waiting() {
    const hand = type(new Hand(settingOf("C T ?")), "ct");
    hand.release(1, { square: I8 + 1 });
    hand.release(2, { square: I8 });
    return hand;
  }

  test("is scored with the rest", () => {
    expect(waiting().preview.value).toMatchObject({ words: [{ word: "C?T" }], score: 8 });
  });

  test("comes home when its square is taken", () => {
    const hand = waiting();
    hand.follow(settingOf("C T ?", ["I7 OX"]));
    hand.nameBlank("Z");
    expect([rackOf(hand), laidOf(hand)]).toEqual(["C T ?", "H8=C J8=T"]);
  });

  test("gives the arrow its square back when no letter is picked", () => {
    const hand = type(new Hand(settingOf("C T ?")), "c");
    hand.typeBlank();
    hand.nameBlank(null);
    expect(laidOf(type(hand, "t"))).toBe("H8=C I8=T");
  });
});

describe("following the game", () => {
  test("a play that is challenged off brings back the rack's order, after a reload too", () => {
    const hand = new Hand(settingOf("A B T Z"));
    hand.moveToSlot(2, 0);
    type(hand, "ta");
    hand.follow(settingOf("B Z E F", ["8H TA"]));
    expect(rackOf(new Hand(settingOf("A B T Z"), hand.arrangement))).toBe("T A B Z");
    hand.follow(settingOf("A B T Z"));
    expect(rackOf(hand)).toBe("T A B Z");
  });

  test("tiles that were kept come home if their squares were taken meanwhile", () => {
    const { arrangement } = type(new Hand(settingOf("C ? B")), "bX");
    const hand = new Hand(settingOf("? B C", ["H7 OX"]), arrangement);
    expect([rackOf(hand), laidOf(hand)]).toEqual(["C ? B", "I8=x"]);
  });

  test("a play that the game has just changed counts as unseen, until it is touched", () => {
    const hand = type(new Hand(settingOf("A T S")), "at");
    hand.follow(settingOf("A T S"));
    expect(hand.wasJustDisturbed()).toBe(false);
    hand.follow(settingOf("A T S", ["H7 OX"]));
    expect(hand.wasJustDisturbed()).toBe(true);
    hand.backspace();
    expect(hand.wasJustDisturbed()).toBe(false);
  });

  test("the rack keeps its order, and drawn tiles join on the right", () => {
    const hand = new Hand(settingOf("A T Z A"));
    hand.moveToSlot(2, 0);
    type(hand, "at");
    hand.follow(settingOf("A B C Z", ["8H AT"]));
    expect([rackOf(hand), laidOf(hand)]).toEqual(["Z A B C", ""]);
  });

  test("a tile being tried comes home when its square is taken, and the others stay", () => {
    const hand = type(new Hand(settingOf("A B C")), "ab");
    hand.follow(settingOf("A B C", ["H7 OX"]));
    expect([rackOf(hand), laidOf(hand)]).toEqual(["A B C", "I8=B"]);
  });

  test("a view with nothing new changes nothing", () => {
    const hand = type(new Hand(settingOf("A B C")), "b");
    hand.shuffle();
    const before = hand.state.value;
    hand.follow(settingOf("A B C"));
    expect(hand.state.value).toEqual(before);
  });
});
