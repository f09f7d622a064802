/** What a screen reader is told of the rows and the tray. */

import { useEffect, useRef } from "preact/hooks";
import type { DabbleHand, DabbleRow, DabbleVerdict } from "../../net/wire";
import { announce } from "../../ui/announce";
import { playSound } from "../../ui/sound";
import { t } from "../text";
import { counts, readOut } from "../tiles";
import { isFull, placeOf, spell } from "./rows";
import type { Draft } from "./useDraft";

export function describeRow(row: DabbleRow, verdict: DabbleVerdict | undefined): string {
  if (!isFull(row) || !verdict) return t("rack.row", { length: row.slots.length });
  return describeWord(spell(row), verdict);
}

export function describeWord(word: string, { status, value, fits }: DabbleVerdict): string {
  return t("word.described", { word, status, value, fits });
}

export function tilesLeft(draft: Draft, rack: Readonly<DabbleHand["rack"]>): string {
  const left = rack.flatMap((tile, index) => (tile && !placeOf(draft.rows(), index) ? [tile] : []));
  return t("rack.left", { count: left.length, tiles: readOut(left) });
}

export function tellRows(draft: Draft): string {
  const verdicts = draft.verdicts();
  const tell = (row: DabbleRow, number: number) => {
    const verdict = verdicts[number];
    if (!isFull(row)) return t("hand.noWord", { length: row.slots.length });
    return verdict && !counts(verdict.status) ? describeRow(row, verdict) : `${spell(row)}.`;
  };
  return draft.rows().map(tell).join(" ");
}

/** Says how a row stands, once each time that it is filled. */
export function useSpokenVerdicts(draft: Draft, hand: DabbleHand): void {
  const verdicts = draft.verdicts();
  const lines = draft
    .rows()
    .map((row, number) =>
      isFull(row) && verdicts[number] ? describeRow(row, verdicts[number]) : "",
    );
  const spoken = useRef(lines);
  useEffect(() => {
    const fresh = lines.flatMap((line, number) =>
      line && line !== spoken.current[number] ? [number] : [],
    );
    spoken.current = lines;
    if (!fresh.length) return;
    announce([...fresh.map((number) => lines[number]), tilesLeft(draft, hand.rack)].join(" "));
    playSound(fresh.every((number) => counts(verdicts[number]?.status)) ? "good" : "bad");
  }, [lines.join()]);
}
