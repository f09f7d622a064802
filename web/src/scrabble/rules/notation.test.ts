import { expect, test } from "vitest";
import { squareName } from "../../board/grid";
import { readTypedPlay } from "./notation";
import { settingOf } from "./testing";

function read(rack: string, text: string) {
  const setting = settingOf(rack, ["8G JOG"], "es");
  const play = readTypedPlay(setting, text);
  if (!Array.isArray(play)) return play;
  return play.map(({ square, tile }) => `${squareName(setting.grid, square)}=${tile}`).join(" ");
}

test.each(["H7 G.RE", "H7 G(O)RE", "H7 GORE", "h7 gore", "  H7   GÓRE "])("%s is read", (text) => {
  expect(read("G R E ?", text)).toBe("H7=G H9=R H10=E");
});

test("a lower-case letter among capitals is a blank", () => {
  expect(read("G R E ?", "H7 GOrE")).toBe("H7=G H9=r H10=E");
});

test("a blank stands in for a letter that the rack lacks", () => {
  expect(read("G E ?", "h7 gore")).toBe("H7=G H9=r H10=E");
});

test.each(["H7 GORRA", "H7 GO[RR]A"])("%s holds a two-letter tile", (text) => {
  expect(read("G RR A", text)).toBe("H7=G H9=RR H10=A");
});

test("Ñ keeps its tilde", () => {
  expect(read("M Ñ O", "h7 moño")).toBe("H7=M H9=Ñ H10=O");
});

test.each([
  ["GORE", { fault: "not_a_play" }],
  ["16A GO", { fault: "off_board" }],
  ["1N GORE", { fault: "off_board" }],
  ["H7 GARE", { fault: "square_taken", square: "H8" }],
  ["A1 G.", { fault: "through_empty", square: "A2" }],
  ["8G JOG", { fault: "no_tiles" }],
  ["H7 GOAL", { fault: "not_on_rack", tile: "A" }],
])("%s is refused", (text, misreading) => {
  expect(read("G R E", text)).toEqual(misreading);
});
