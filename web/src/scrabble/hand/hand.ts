/** What a player can do with a rack in front of a board, whatever the pointer or key. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type DragPoint, type DropTarget, watchDrag } from "../../board/drag";
import type { Placement } from "../../board/grid";
import { letterOfKey } from "../../words/languages";
import { BLANK } from "../../words/tiles";
import { preview } from "../rules/scoring";
import type { Setting } from "../rules/setting";
import * as laying from "./laying";
import { type Keystroke, typeLetter } from "./typing";

export interface Dragged extends DragPoint {
  readonly id: number;
  readonly tile: string;
}

/** What a player has made of a rack, as plain data. */
export interface Arrangement {
  readonly order: readonly string[];
  /** The rack before its tiles last changed, which a play that is challenged off brings back. */
  readonly earlierOrder: readonly string[];
  readonly laid: readonly Placement[];
}

/** Time to see that the board has changed under the tiles being tried. */
const NOTICE_MS = 1000;

const sameTiles = (a: readonly string[], b: readonly string[]) =>
  a.toSorted().join() === b.toSorted().join();

export class Hand {
  readonly state = signal(laying.NOTHING_HELD);
  readonly dragged = signal<Dragged | null>(null);
  /** A blank that lies on the board and waits for its letter. */
  readonly naming = computed(() => laying.unnamedBlank(this.state.value));
  /** While it is, the rack can be put in order, but no tile is laid or taken back. */
  readonly locked = signal(false);
  /** The square that holds the keyboard's focus within the board. */
  readonly cursor;
  readonly setting;
  readonly preview;
  readonly placements: ReadonlySignal<Placement[]> = computed(() =>
    this.state.value.laid.map(({ square, tile }) => ({ square, tile })),
  );
  private keystroke: Keystroke | null = null;
  private earlierOrder: readonly string[] = [];
  private disturbedAt = Number.NEGATIVE_INFINITY;

  constructor(setting: Setting, kept?: Arrangement) {
    this.setting = signal(setting);
    this.cursor = signal(setting.grid.star);
    this.preview = computed(() => preview(this.setting.value, this.placements.value));
    if (kept) {
      const held = laying.follow(laying.NOTHING_HELD, kept.order, setting.cells);
      this.state.value = laying.layPlay(held, kept.laid);
      this.earlierOrder = kept.earlierOrder;
    }
    this.follow(setting);
  }

  get arrangement(): Arrangement {
    const order = this.state.value.rack.map(({ tile }) => tile);
    const laid = this.placements.value.filter(({ tile }) => tile !== BLANK);
    return { order, earlierOrder: this.earlierOrder, laid };
  }

  follow(setting: Setting): void {
    const [{ order }, shown] = [this.arrangement, JSON.stringify(this.preview.value)];
    let state = laying.follow(this.state.value, setting.tiles, setting.cells);
    if (!sameTiles(order, setting.tiles)) {
      const isBack = sameTiles(this.earlierOrder, setting.tiles);
      if (isBack) state = laying.arrange(state, this.earlierOrder);
      this.earlierOrder = order;
    }
    this.setting.value = setting;
    this.state.value = state;
    if (JSON.stringify(this.preview.value) !== shown) this.disturbedAt = performance.now();
  }

  /** Whether the game has only now made another play of the tiles laid, so that it is still unseen. */
  wasJustDisturbed(): boolean {
    return performance.now() - this.disturbedAt < NOTICE_MS;
  }

  tapTile(id: number): void {
    const state = this.state.value;
    if (laying.isLaid(state, id)) this.set(laying.takeBack(state, id));
    else if (state.arrow?.square != null) {
      this.place(id, (tile) => laying.layAtArrow(this.setting.value, this.state.value, id, tile));
    } else this.set({ ...state, selected: state.selected === id ? null : id });
  }

  tapSquare(square: number): void {
    const state = this.state.value;
    const laid = laying.laidAt(state, square);
    this.cursor.value = square;
    if (this.setting.value.cells[square]) return;
    if (state.selected !== null) this.drop(state.selected, square);
    else if (laid) this.set(laying.takeBack(state, laid.id));
    else if (state.rack.length > 0) this.set(laying.cycleArrow(state, square));
  }

  /** Moves the cursor; an arrow comes along. */
  walkTo(square: number): void {
    const state = this.state.value;
    this.cursor.value = square;
    if (state.arrow) this.state.value = { ...state, arrow: { ...state.arrow, square } };
  }

  grab(id: number, down: PointerEvent): void {
    const tile = this.faceOf(id);
    if (!tile || (this.locked.value && laying.isLaid(this.state.value, id))) return;
    watchDrag(down, {
      move: (point) => {
        this.dragged.value = { ...point, id, tile };
      },
      end: (point) => {
        this.dragged.value = null;
        if (point) this.release(id, point.target);
      },
    });
  }

  /** Ends a drag. The game may have taken the tile or the square since it began. */
  release(id: number, target: DropTarget): void {
    if (!target) this.set(laying.takeBack(this.state.value, id));
    else if ("slot" in target) this.moveToSlot(id, target.slot);
    else this.drop(id, target.square);
  }

  /** Lays a typed letter at the arrow, or across from the cursor. Gives the tile laid, if any. */
  type(key: string, asBlank: boolean): string | null {
    const setting = this.setting.value;
    const letter = letterOfKey(key, setting.language);
    const previous = this.keystroke;
    const state = previous?.after === this.state.value ? previous.after : this.aimed();
    const stroke = typeLetter(setting, state, letter, asBlank, previous);
    if (!stroke || stroke.after === state) return null;
    this.keystroke = stroke;
    this.set(stroke.after);
    return stroke.after.laid.at(-1)?.tile ?? null;
  }

  /** Asks for a blank's letter, to lay it where a typed letter would go. False without a blank. */
  typeBlank(): boolean {
    const blank = laying.freeTile(this.state.value, BLANK);
    if (!blank) return false;
    this.place(blank.id, (tile) =>
      laying.layAtArrow(this.setting.value, this.aimed(), blank.id, tile),
    );
    return true;
  }

  nameBlank(letter: string | null): void {
    const [state, blank] = [this.state.value, this.naming.value];
    if (!blank) return;
    // A blank that waits is the latest tile laid.
    if (!letter) this.set(laying.backspace(state));
    else this.set(laying.lay(state, blank.id, blank.square, letter.toLowerCase()));
  }

  /** Lays a whole play, if the rack holds its tiles. */
  layPlay(placements: readonly Placement[]): void {
    this.set(laying.layPlay(this.state.value, placements));
  }

  moveToSlot(id: number, slot: number): void {
    this.set(laying.moveToSlot(this.state.value, id, slot));
  }

  backspace = () => this.set(laying.backspace(this.state.value));
  recall = () => this.set(laying.recall(this.state.value));
  shuffle = () => this.set(laying.shuffle(this.state.value));
  sort = () => this.set(laying.sort(this.state.value, this.setting.value.letters));

  private aimed(): laying.Laying {
    const state = this.state.value;
    const { square, direction } = state.arrow ?? { square: this.cursor.value, direction: "across" };
    return square === null ? state : laying.pointAt(this.setting.value, state, square, direction);
  }

  private drop(id: number, square: number): void {
    if (this.setting.value.cells[square]) return;
    this.cursor.value = square;
    this.place(id, (tile) => ({ ...laying.lay(this.state.value, id, square, tile), arrow: null }));
  }

  private place(id: number, put: (tile: string) => laying.Laying): void {
    const tile = this.faceOf(id);
    if (tile) this.set(put(tile));
  }

  private faceOf(id: number): string | undefined {
    const { laid, rack } = this.state.value;
    return [...laid, ...rack].find((held) => held.id === id)?.tile;
  }

  private set(state: laying.Laying): void {
    if (this.locked.value) {
      this.state.value = { ...this.state.value, rack: state.rack };
      return;
    }
    this.state.value = state;
    this.disturbedAt = Number.NEGATIVE_INFINITY;
    if (state.arrow?.square != null) this.cursor.value = state.arrow.square;
  }
}
