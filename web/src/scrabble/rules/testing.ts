/** A standard board, a few tile values and a browser's storage, for tests. */

import { vi } from "vitest";
import type { Grid, Placement, Premium } from "../../board/grid";
import { readPlay } from "./notation";
import type { Setting } from "./setting";

const QUARTER = [
  "=..'...=",
  '.-..."..',
  "..-...'.",
  "'..-...'",
  "....-...",
  '."..."..',
  "..'...'.",
  "=..'...-",
];
const PREMIUMS: Record<string, Premium> = { "'": "DL", '"': "TL", "-": "DW", "=": "TW" };
const mirrored = <T>(half: T[]) => [...half, ...half.slice(0, -1).reverse()];

const GRID: Grid = {
  size: 15,
  star: 112,
  premiums: mirrored(QUARTER).flatMap((row) => mirrored([...row]).map((c) => PREMIUMS[c] ?? null)),
};
const BY_VALUE = { 1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVWY", 5: "K", 8: "JX", 10: "QZ" };
const ENGLISH = Object.fromEntries(
  Object.entries(BY_VALUE).flatMap(([value, tiles]) => [...tiles].map((t) => [t, Number(value)])),
);
export const SPANISH = { ...ENGLISH, CH: 5, LL: 8, RR: 8, Ñ: 8 };

export function placementsOf(setting: Setting, play: string): Placement[] {
  const read = readPlay(setting, play);
  if (!Array.isArray(read)) throw new Error(`${play}: ${read.fault}`);
  return read;
}

/** A setting with a rack such as "A B RR ?", after some plays. */
export function settingOf(rack: string, plays: string[] = [], values = ENGLISH): Setting {
  const tiles = rack.split(" ").filter(Boolean);
  const cells = Array<string>(225).fill("");
  const setting = { grid: GRID, cells, values, letters: Object.keys(values), tiles };
  for (const play of plays) {
    for (const { square, tile } of placementsOf(setting, play)) cells[square] = tile;
  }
  return setting;
}

/** Gives the page an empty `localStorage`. */
export function fakeStorage(): void {
  const storage = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key),
    setItem: (key: string, text: string) => storage.set(key, text),
  });
}
