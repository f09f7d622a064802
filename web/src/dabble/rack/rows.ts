import type { DabblePlaced, DabbleRow } from "../../net/wire";

export const ROW_LENGTHS = [2, 3, 4, 5, 6] as const;

export type Rows = readonly DabbleRow[];

export interface Place {
  row: number;
  slot: number;
}

export function emptyRows(): DabbleRow[] {
  return ROW_LENGTHS.map((length) => ({ slots: Array(length).fill(null), marked: false }));
}

export function isFull(row: DabbleRow): boolean {
  return row.slots.every(Boolean);
}

export function spell(row: DabbleRow): string {
  return row.slots.map((placed) => placed?.tile.toUpperCase() ?? "").join("");
}

export function sameRow(a: DabbleRow, b: DabbleRow | undefined): boolean {
  return (
    a.marked === b?.marked && a.slots.every((placed, slot) => placed?.tile === b.slots[slot]?.tile)
  );
}

/** Where the rack's tile at this index lies, unless it is in the tray. */
export function placeOf(rows: Rows, index: number): Place | null {
  for (const [row, { slots }] of rows.entries()) {
    const slot = slots.findIndex((placed) => placed?.index === index);
    if (slot >= 0) return { row, slot };
  }
  return null;
}

export function tileAt(rows: Rows, { row, slot }: Place): DabblePlaced | null {
  return rows[row]?.slots[slot] ?? null;
}

/** A row that changes is no longer marked "not a word". */
function withSlot(rows: Rows, place: Place, placed: DabblePlaced | null): Rows {
  return rows.map((row, number) =>
    number === place.row ? { slots: row.slots.with(place.slot, placed), marked: false } : row,
  );
}

export function takeBack(rows: Rows, index: number): Rows {
  const place = placeOf(rows, index);
  return place ? withSlot(rows, place, null) : rows;
}

/** The tile that was there goes to where this one came from. */
export function put(rows: Rows, placed: DabblePlaced, to: Place): Rows {
  const from = placeOf(rows, placed.index);
  return withSlot(from ? withSlot(rows, from, tileAt(rows, to)) : rows, to, placed);
}

export function clearRow(rows: Rows, row: number): Rows {
  return rows.map((old, number) =>
    number === row ? { slots: old.slots.map(() => null), marked: false } : old,
  );
}

/** Lays a word in the row of its length, taking its tiles from wherever they are. */
export function layWord(rows: Rows, word: readonly DabblePlaced[]): Rows {
  const lifted = word.reduce((left, { index }) => takeBack(left, index), rows);
  return lifted.map((row) =>
    row.slots.length === word.length ? { slots: [...word], marked: false } : row,
  );
}

/** The first gap from this place on: in its own row, and then in the rows after it, going round. */
export function nextGap(rows: Rows, from: Place): Place | null {
  for (let step = 0; step < rows.length; step++) {
    const row = (from.row + step) % rows.length;
    const slots = rows[row]?.slots ?? [];
    const onward = step ? -1 : slots.indexOf(null, from.slot);
    const slot = onward >= 0 ? onward : slots.indexOf(null);
    if (slot >= 0) return { row, slot };
  }
  return null;
}
