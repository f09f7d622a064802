import { signal } from "@preact/signals";
import { formatList } from "../../i18n/format";
import type { DabbleHand, DabblePlaced, DabbleRow, DabbleVerdict, TileSet } from "../../net/wire";
import { announce } from "../../ui/announce";
import { playSound } from "../../ui/sound";
import { tileName } from "../../ui/Tile";
import { toast } from "../../ui/toast";
import { BLANK } from "../../words/tiles";
import { Draft } from "../draft";
import { t } from "../text";
import { counts, lettersOf } from "../tiles";
import {
  clearRow,
  isFull,
  layWord,
  nextGap,
  type Place,
  placeOf,
  put,
  type Rows,
  sameRow,
  spell,
  takeBack,
  tileAt,
} from "./rows";
import { tilesLeft } from "./speech";
import { fold, spellWord } from "./typing";
import type { Spot } from "./useGestures";

/** Stores the rows under this number, and says whether they were taken. */
export type SaveRows = (rows: DabbleRow[], number: number) => Promise<boolean>;

interface Source {
  /** As the server last showed it. */
  hand: () => DabbleHand;
  locked: () => boolean;
  save: SaveRows;
}

/** What a typed word would do. It has `undone` the words that it replaces or takes tiles from. */
interface TypedWord {
  word: DabblePlaced[];
  rows: Rows;
  undone: DabbleRow[];
}

/** One player's rows and word box, and what each tap, drop and typed word does to them. */
export class RackState {
  readonly draft: Draft<Rows>;
  readonly letters: readonly string[];
  /** Typed, and not yet laid. */
  readonly text = signal("");
  /** A blank on its way to a slot, waiting for its letter. */
  readonly blank = signal<{ index: number; to: Place } | null>(null);
  private readonly from = signal<Place>({ row: 0, slot: 0 });
  private lastTypedRow = -1;

  constructor(
    private readonly tileSet: TileSet,
    private readonly source: Source,
  ) {
    this.letters = lettersOf(tileSet);
    this.draft = new Draft<Rows>(
      () => ({ value: this.hand.rows, number: this.hand.draft_number }),
      (rows, number) => source.save([...rows], number),
    );
  }

  /** The letters in some typed text. */
  fold = (text: string) => fold(text, this.tileSet.language);

  get hand(): DabbleHand {
    return this.source.hand();
  }

  get rows(): Rows {
    return this.draft.value;
  }

  /** The server's word on each row, or undefined while it has yet to see the row. */
  get verdicts(): (DabbleVerdict | undefined)[] {
    const { rows, verdicts } = this.hand;
    return this.rows.map((row, at) => (sameRow(row, rows[at]) ? verdicts[at] : undefined));
  }

  get cursor(): Place | null {
    return nextGap(this.rows, this.from.value);
  }

  /** What the text in the box would do, if it can be laid. */
  get preview(): TypedWord | null {
    const laying = this.fold(this.text.value) ? this.laying(this.text.value) : null;
    return typeof laying === "string" ? null : laying;
  }

  tap(spot: Spot): void {
    if (this.source.locked()) return;
    const place = "row" in spot ? spot : placeOf(this.rows, spot.index);
    const placed = place && tileAt(this.rows, place);
    if (place && placed) this.lift(placed, place);
    else if ("row" in spot) this.from.value = spot;
    else this.fromTray(spot.index, this.cursor);
  }

  drop(spot: Spot, to: Place | null): void {
    if (this.source.locked()) return;
    const placed = "row" in spot && tileAt(this.rows, spot);
    if (!("row" in spot)) this.fromTray(spot.index, to);
    else if (placed && to) this.lay(placed, to);
    else if (placed) this.lift(placed, spot);
  }

  /** Null leaves the blank in the tray. */
  nameBlank(letter: string | null): void {
    const blank = this.blank.value;
    if (blank && letter && !this.source.locked())
      this.lay({ index: blank.index, tile: letter.toLowerCase() }, blank.to);
    this.blank.value = null;
  }

  clear(row: number): void {
    const old = this.rows[row];
    if (!old || this.source.locked()) return;
    this.change(clearRow(this.rows, row), { row, slot: 0 }, "lift");
    if (spell(old)) announce(`${t("rack.back", { tiles: spell(old) })} ${tilesLeft(this)}`);
  }

  mark(row: number): void {
    if (this.source.locked()) return;
    this.draft.change(
      this.rows.map((old, number) => (number === row ? { ...old, marked: !old.marked } : old)),
    );
  }

  /** Takes all that the word box holds. Each word that a space follows is laid. */
  type(typed: string): void {
    if (this.source.locked()) return;
    const words = typed.split(/\s+/);
    this.text.value = words.pop() ?? "";
    for (const word of words.filter(this.fold)) this.layText(word);
  }

  /** Takes the last typed word back into the empty box, and says whether there was one. */
  retype(): boolean {
    const row = this.rows[this.lastTypedRow];
    if (this.text.value || !row || !isFull(row) || this.source.locked()) return false;
    this.text.value = spell(row);
    this.clear(this.lastTypedRow);
    return true;
  }

  /**
   * Lays a word that no Space followed, and says whether the box is empty now.
   *
   * It may be the start of a longer one, so it is never let undo a word.
   */
  layUnfinished(): boolean {
    if (this.preview?.undone.length === 0) this.layText(this.text.value);
    else if (this.fold(this.text.value)) return false;
    this.text.value = "";
    return true;
  }

  private layText(text: string): void {
    const laying = this.laying(text);
    if (typeof laying === "string") {
      toast(laying, "bad");
      playSound("bad");
      this.lastTypedRow = -1;
      return;
    }
    const broken = laying.undone.filter(({ slots }) => slots.length !== laying.word.length);
    if (broken.length) toast(t("rack.broke", { words: formatList(broken.map(spell)) }));
    this.lastTypedRow = laying.word.length - 2;
    this.change(laying.rows, { row: this.lastTypedRow, slot: 0 }, "place");
  }

  /** A string says why the text cannot be laid. */
  private laying(text: string): TypedWord | string {
    const { rows: before, verdicts, letters } = this;
    const good = before.map(
      (row, at) => isFull(row) && (!verdicts[at] || counts(verdicts[at].status)),
    );
    const { language } = this.tileSet;
    const found = spellWord(text, { rack: this.hand.rack, rows: before, good, letters, language });
    if ("problem" in found) {
      return found.problem === "length"
        ? t("rack.length")
        : t("rack.missing", { tile: tileName(found.tile), word: text.toUpperCase() });
    }
    const rows = layWord(before, found.word);
    const undone = before.filter((row, at) => good[at] && !sameRow(row, rows[at]));
    return { word: found.word, rows, undone };
  }

  private change(rows: Rows, at: Place, sound: "place" | "lift"): void {
    this.draft.change(rows);
    this.from.value = at;
    playSound(sound);
  }

  private lay(placed: DabblePlaced, to: Place): void {
    this.change(put(this.rows, placed, to), to, "place");
    announce(t("rack.placed", { tile: tileName(placed.tile), length: to.row + 2 }));
  }

  private lift({ index, tile }: DabblePlaced, place: Place): void {
    this.change(takeBack(this.rows, index), { row: place.row, slot: 0 }, "lift");
    announce(t("rack.back", { tiles: tileName(tile) }));
  }

  private fromTray(index: number, to: Place | null): void {
    const tile = this.hand.rack[index];
    if (!tile || !to) return;
    if (tile === BLANK) this.blank.value = { index, to };
    else this.lay({ index, tile }, to);
  }
}
