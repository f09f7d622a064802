/** Boards and tiles for tests, from the file that the Python tests share. */

import file from "../../../../tests/games/scrabble/placing_cases.json";
import type { Placement } from "../../board/grid";
import type { TileSet } from "../../net/wire";
import { splitTiles } from "../../study/position";
import { readPlay } from "./notation";
import "../../words/testing";
import { type Setting, settingOf as settingFrom } from "./setting";

export type Language = keyof typeof file.values;
export type Variant = keyof typeof file.variants;

export function placementsIn(setting: Setting, play: string): Placement[] {
  const read = readPlay(setting, play);
  if (!Array.isArray(read)) throw new Error(`${play}: ${read.fault}`);
  return read;
}

/** A setting with a rack such as "A B RR ?", after some plays. */
export function settingOf(
  rack: string,
  plays: string[] = [],
  language: Language = "en",
  variant: Variant = "standard",
): Setting {
  const layout = file.variants[variant];
  const kinds = Object.entries(file.values[language]).flatMap(([tiles, value]) =>
    splitTiles(tiles).map((tile) => ({ tile, value })),
  );
  const cells = Array<string>(layout.rows.length ** 2).fill("");
  const tile_set = { language, kinds } as TileSet;
  const setting = settingFrom({ layout, tile_set }, cells, rack.split(" ").filter(Boolean));
  for (const play of plays) {
    for (const { square, tile } of placementsIn(setting, play)) cells[square] = tile;
  }
  return setting;
}
