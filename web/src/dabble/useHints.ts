import { useState } from "preact/hooks";
import { formatList } from "../i18n/format";
import { showError } from "../net/problem";
import type { DabbleHand, DabbleHint } from "../net/wire";
import { announce } from "../ui/announce";
import { useOneAtATime } from "../ui/useOneAtATime";
import { spell } from "./rack/rows";
import { t } from "./text";
import { counts } from "./tiles";

const GRADES = 3;

/** Each press tells a little more about one word. A hint lasts until the words that are made change. */
export function useHints(hand: DabbleHand, fetchHint: () => Promise<DabbleHint>) {
  const [state, setState] = useState<{ hint: DabbleHint; grade: number; made: string[] }>();
  const [run, busy] = useOneAtATime();
  const made = hand.rows.map((row, number) =>
    counts(hand.verdicts[number]?.status) ? spell(row) : "",
  );
  // Taking a word back may be what the hint asked for, so only a new word ends it.
  const current =
    state && made.every((word, row) => !word || word === state.made[row]) ? state : undefined;
  const ask = async () => {
    if (current?.hint.kind === "word" && current.grade < GRADES)
      return setState({ ...current, grade: current.grade + 1 });
    // The same words would get the same hint.
    if (current?.made.join() === made.join()) return announce(text ?? "");
    const hint = await run(fetchHint).catch(showError);
    const known = current?.hint.tiles.join() === hint?.tiles.join();
    if (hint) setState({ hint, grade: known ? GRADES : 1, made });
  };
  const text = current && hintText(current.hint, current.grade, made);
  return { ask, busy, text: busy ? t("hint.looking") : text };
}

export function hintText(hint: DabbleHint, grade: number, made: readonly string[]): string {
  if (hint.kind !== "word") return t(hint.completes ? "hint.complete" : "hint.nothing");
  const length = hint.tiles.length;
  const advice = [
    t("hint.first", { length, tile: hint.tiles[0]?.toUpperCase() ?? "" }),
    t("hint.jumbled", { length, tiles: hint.jumbled.join(" ").toUpperCase() }),
    t("hint.word", { word: hint.tiles.join("").toUpperCase() }),
  ][grade - 1];
  const inTheWay = hint.take_back.map((row) => made[row] ?? "").filter(Boolean);
  const named = grade === 1 ? hint.tiles.slice(0, 1) : hint.jumbled;
  const blanks = named.filter((tile) => tile !== tile.toUpperCase());
  const letters = formatList(blanks.map((tile) => tile.toUpperCase()));
  return [
    inTheWay.length && t("hint.takeBack", { words: formatList(inTheWay) }),
    advice,
    blanks.length && t("hint.blank", { count: blanks.length, letters }),
  ]
    .filter(Boolean)
    .join(" ");
}
