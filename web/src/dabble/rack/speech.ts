/** What a screen reader is told of the rows and the tray. */

import { useEffect, useRef } from "preact/hooks";
import type { DabbleRow, DabbleVerdict } from "../../net/wire";
import { announce } from "../../ui/announce";
import { playSound } from "../../ui/sound";
import { t } from "../text";
import { counts, readOut } from "../tiles";
import type { RackState } from "./rackState";
import { isFull, placeOf, spell } from "./rows";

export function describeRow(row: DabbleRow, verdict: DabbleVerdict | undefined): string {
  if (!isFull(row) || !verdict) return t("rack.row", { length: row.slots.length });
  return describeWord(spell(row), verdict);
}

export function describeWord(word: string, { status, value, fits }: DabbleVerdict): string {
  return t("word.described", { word, status, value, fits });
}

export function tilesLeft({ hand, rows }: RackState): string {
  const left = hand.rack.flatMap((tile, index) => (tile && !placeOf(rows, index) ? [tile] : []));
  return t("rack.left", { count: left.length, tiles: readOut(left) });
}

export function tellRows({ rows, verdicts }: RackState): string {
  const tell = (row: DabbleRow, number: number) => {
    const verdict = verdicts[number];
    if (!isFull(row)) return t("hand.noWord", { length: row.slots.length });
    return verdict && !counts(verdict.status) ? describeRow(row, verdict) : `${spell(row)}.`;
  };
  return rows.map(tell).join(" ");
}

/** Says how a row stands, once each time that it is filled. */
export function useSpokenVerdicts(state: RackState): void {
  const { rows, verdicts } = state;
  const lines = rows.map((row, number) =>
    isFull(row) && verdicts[number] ? describeRow(row, verdicts[number]) : "",
  );
  const spoken = useRef(lines);
  useEffect(() => {
    const fresh = lines.flatMap((line, number) =>
      line && line !== spoken.current[number] ? [number] : [],
    );
    spoken.current = lines;
    if (!fresh.length) return;
    announce([...fresh.map((number) => lines[number]), tilesLeft(state)].join(" "));
    playSound(fresh.every((number) => counts(verdicts[number]?.status)) ? "good" : "bad");
  }, [lines.join()]);
}
