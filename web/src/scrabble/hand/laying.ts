/** A rack and the tiles being tried out from it. Every function returns a new state. */

import type { Arrow } from "../../board/grid";
import { type Cells, type Direction, type Placement, step } from "../../board/grid";
import { asHeld, BLANK } from "../../words/tiles";
import type { Setting } from "../rules/setting";

export interface HeldTile {
  readonly id: number;
  readonly tile: string;
}

/** `tile` is what the square shows: for a blank, its letter in lower case once it has one. */
export interface LaidTile extends Placement {
  readonly id: number;
}

export interface Laying {
  /** A laid tile keeps its slot, so that the others never shift. */
  readonly rack: readonly HeldTile[];
  /** In the order of laying. */
  readonly laid: readonly LaidTile[];
  readonly arrow: Arrow | null;
  readonly selected: number | null;
}

export const NOTHING_HELD: Laying = { rack: [], laid: [], arrow: null, selected: null };

export const laidAt = (state: Laying, square: number) =>
  state.laid.find((laid) => laid.square === square);
export const isLaid = (state: Laying, id: number) => state.laid.some((laid) => laid.id === id);
export const unnamedBlank = (state: Laying) => state.laid.find(({ tile }) => tile === BLANK);
export const freeTile = (state: Laying, tile: string) =>
  state.rack.find((held) => held.tile === tile && !isLaid(state, held.id));

/**
 * Follows the game: kept tiles keep their order, drawn ones join on the right, and a tile whose
 * square has been taken comes home.
 */
export function follow(state: Laying, tiles: readonly string[], cells: Cells): Laying {
  const drawn = [...tiles];
  const isKept = (held: HeldTile) => {
    const index = drawn.indexOf(held.tile);
    return index >= 0 && drawn.splice(index, 1).length > 0;
  };
  // Of two equal tiles, the one that was laid is the one that leaves.
  const staying = state.rack
    .toSorted((a, b) => Number(isLaid(state, a.id)) - Number(isLaid(state, b.id)))
    .filter(isKept);
  const kept = state.rack.filter((held) => staying.includes(held));
  const nextId = Math.max(0, ...state.rack.map((held) => held.id + 1));
  const rack = [...kept, ...drawn.map((tile, index) => ({ id: nextId + index, tile }))];
  const holds = (id: number | null) => kept.some((held) => held.id === id);
  const laid = state.laid.filter(({ id, square }) => holds(id) && !cells[square]);
  const square = state.arrow?.square ?? null;
  const disturbed = laid.length < state.laid.length || (square !== null && cells[square]);
  return {
    rack,
    laid,
    arrow: disturbed ? null : state.arrow,
    selected: holds(state.selected) ? state.selected : null,
  };
}

/** Puts a tile on a free square. A tile already being tried there trades places with it. */
export function lay(state: Laying, id: number, square: number, tile: string): Laying {
  const from = state.laid.find((laid) => laid.id === id);
  const others = state.laid.flatMap((laid) => {
    if (laid.id === id) return [];
    if (laid.square !== square) return [laid];
    return from ? [{ ...laid, square: from.square }] : [];
  });
  return { ...state, laid: [...others, { id, square, tile }], selected: null };
}

/** Lays a tile under the arrow, which moves on over any tiles in its way. */
export function layAtArrow(setting: Setting, state: Laying, id: number, tile: string): Laying {
  if (state.arrow?.square == null) return state;
  const { direction } = state.arrow;
  const square = pointAt(setting, state, state.arrow.square, direction).arrow?.square;
  return square == null ? state : pointAt(setting, lay(state, id, square, tile), square, direction);
}

/** Sets the arrow on the first free square from this one on. */
export function pointAt(
  { grid, cells }: Setting,
  state: Laying,
  from: number,
  direction: Direction,
): Laying {
  let square: number | null = from;
  while (square !== null && (cells[square] || laidAt(state, square))) {
    square = step(grid, square, direction);
  }
  return { ...state, arrow: { square, direction }, selected: null };
}

/** Across, then down, then off. */
export function cycleArrow(state: Laying, square: number): Laying {
  const now = state.arrow?.square === square ? state.arrow.direction : null;
  const direction = now === null ? "across" : "down";
  return { ...state, arrow: now === "down" ? null : { square, direction }, selected: null };
}

export function takeBack(state: Laying, id: number): Laying {
  return { ...state, laid: state.laid.filter((laid) => laid.id !== id), selected: null };
}

/** Takes back the latest tile; the arrow, if there is one, returns to its square. */
export function backspace(state: Laying): Laying {
  const last = state.laid.at(-1);
  if (!last) return state;
  const arrow = state.arrow && { ...state.arrow, square: last.square };
  return { ...takeBack(state, last.id), arrow };
}

export const recall = (state: Laying): Laying => ({ ...NOTHING_HELD, rack: state.rack });

export function moveToSlot(state: Laying, id: number, slot: number): Laying {
  const moved = state.rack.filter((held) => held.id === id);
  const rest = state.rack.filter((held) => held.id !== id);
  return { ...takeBack(state, id), rack: rest.toSpliced(Math.max(slot, 0), 0, ...moved) };
}

export function shuffle(state: Laying, random: () => number = Math.random): Laying {
  const rack = state.rack
    .map((held) => ({ held, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ held }) => held);
  return { ...state, rack };
}

/** In the order of `letters`, with blanks last. */
export function sort(state: Laying, letters: readonly string[]): Laying {
  const rank = ({ tile }: HeldTile) => letters.indexOf(tile) + 1 || letters.length + 1;
  return { ...state, rack: state.rack.toSorted((a, b) => rank(a) - rank(b)) };
}

/** In the order of `tiles`, which are those of the rack. */
export function arrange(state: Laying, tiles: readonly string[]): Laying {
  const left = [...state.rack];
  const indexOf = (tile: string) => left.findIndex((held) => held.tile === tile);
  return { ...state, rack: tiles.flatMap((tile) => left.splice(indexOf(tile), 1)) };
}

/** Lays a whole play in place of any tiles being tried, or nothing if the rack lacks a tile. */
export function layPlay(state: Laying, placements: readonly Placement[]): Laying {
  let next = recall(state);
  for (const { square, tile } of placements) {
    const held = freeTile(next, asHeld(tile));
    if (!held) return recall(state);
    next = lay(next, held.id, square, tile);
  }
  return next;
}
