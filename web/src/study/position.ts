/** A position, to and from CGP. The server checks it, and rewrites what people paste. */

import type { Cells } from "../board/grid";
import type { Equipment } from "../net/wire";
import { RACK_SIZE } from "../scrabble/rules/scoring";
import type { Setting } from "../scrabble/rules/setting";
import { settingOf } from "../scrabble/rules/setting";

/** Racks and scores start with the player on turn. A rack is as written: `AE?[CH]`. */
export interface Position {
  readonly cells: Cells;
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly scoreless: number;
}

export const EMPTY_CGP = `${Array(15).fill(15).join("/")} / 0/0 0`;

export function splitTiles(text: string): string[] {
  return (text.match(/\[[^[\]]+\]|[^[\]]/gu) ?? []).map((tile) => tile.replace(/[[\]]/g, ""));
}

export function joinTiles(tiles: readonly string[]): string {
  return tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join("");
}

export function readCgp(cgp: string): Position {
  const [board = "", racks = "", scores = "", scoreless] = cgp.split(" ");
  const runs = board.match(/\d+|[^\d/]+/g) ?? [];
  return {
    cells: runs.flatMap((run) => (Number(run) ? Array(Number(run)).fill("") : splitTiles(run))),
    racks: racks.split("/"),
    scores: scores.split("/").map(Number),
    scoreless: Number(scoreless),
  };
}

export function writeCgp({ cells, racks, scores, scoreless }: Position, language: string): string {
  const size = Math.sqrt(cells.length);
  const rows = Array.from({ length: size }, (_, row) =>
    joinTiles(cells.slice(row * size, (row + 1) * size).map((tile) => tile || " ")).replace(
      / +/g,
      (gap) => String(gap.length),
    ),
  );
  const cgp = [rows.join("/"), racks.join("/"), scores.join("/"), scoreless].join(" ");
  return language === "es" ? `${cgp} ld spanish;` : cgp;
}

export function settingAt({ layout, tile_set }: Equipment, position: Position): Setting {
  return settingOf(layout, tile_set, position.cells, splitTiles(position.racks[0] ?? ""));
}

export function bagSize({ tile_set }: Equipment, { cells, racks }: Position): number {
  const all = tile_set.kinds.reduce((sum, { count }) => sum + count, 0);
  return Math.max(0, all - cells.filter(Boolean).length - RACK_SIZE * racks.length);
}

export function analysisLink(cgp: string, words: string): string {
  return `/analysis?${new URLSearchParams({ cgp, words })}`;
}
