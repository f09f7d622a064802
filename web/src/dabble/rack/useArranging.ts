import { useSignal } from "@preact/signals";
import { formatList } from "../../i18n/format";
import type { DabblePlaced } from "../../net/wire";
import { announce } from "../../ui/announce";
import { playSound } from "../../ui/sound";
import { tileName } from "../../ui/Tile";
import { toast } from "../../ui/toast";
import { t } from "../text";
import { counts } from "../tiles";
import {
  BLANK,
  clearRow,
  isFull,
  layWord,
  nextGap,
  type Place,
  placeOf,
  put,
  type Rows,
  spell,
  takeBack,
  tileAt,
} from "./rows";
import { tilesLeft } from "./speech";
import { type Supply, spellWord } from "./typing";
import type { Draft } from "./useDraft";
import type { Spot } from "./useGestures";

/** What each tap, drop and typed word does to the rows. */
export function useArranging(draft: Draft, rack: Supply["rack"], letters: readonly string[]) {
  const from = useSignal<Place>({ row: 0, slot: 0 });
  /** A blank on its way to a slot, waiting for its letter. */
  const blank = useSignal<{ index: number; to: Place } | null>(null);

  const cursor = () => nextGap(draft.rows(), from.value);
  const supply = (): Supply => {
    const verdicts = draft.verdicts();
    const good = draft
      .rows()
      .map((row, number) => isFull(row) && (!verdicts[number] || counts(verdicts[number].status)));
    return { rack, rows: draft.rows(), good, letters };
  };
  const change = (rows: Rows, at: Place, sound: "place" | "lift") => {
    draft.change(rows);
    from.value = at;
    playSound(sound);
  };
  const lay = (placed: DabblePlaced, to: Place) => {
    change(put(draft.rows(), placed, to), to, "place");
    announce(t("rack.placed", { tile: tileName(placed.tile), length: to.row + 2 }));
  };
  const lift = ({ index, tile }: DabblePlaced, place: Place) => {
    change(takeBack(draft.rows(), index), { row: place.row, slot: 0 }, "lift");
    announce(t("rack.back", { tiles: tileName(tile) }));
  };
  const fromTray = (index: number, to: Place | null) => {
    const tile = rack[index];
    if (!tile || !to) return;
    if (tile === BLANK) blank.value = { index, to };
    else lay({ index, tile }, to);
  };

  return {
    cursor,
    blank,
    tap(spot: Spot) {
      const place = "row" in spot ? spot : placeOf(draft.rows(), spot.index);
      const placed = place && tileAt(draft.rows(), place);
      if (place && placed) lift(placed, place);
      else if ("row" in spot) from.value = spot;
      else fromTray(spot.index, cursor());
    },
    drop(spot: Spot, to: Place | null) {
      if (!("row" in spot)) return fromTray(spot.index, to);
      const placed = tileAt(draft.rows(), spot);
      if (placed && to) lay(placed, to);
      else if (placed) lift(placed, spot);
    },
    nameBlank(letter: string) {
      if (blank.value)
        lay({ index: blank.value.index, tile: letter.toLowerCase() }, blank.value.to);
      blank.value = null;
    },
    clear(row: number) {
      const old = draft.rows()[row];
      const tiles = old && spell(old);
      change(clearRow(draft.rows(), row), { row, slot: 0 }, "lift");
      if (tiles) announce(`${t("rack.back", { tiles })} ${tilesLeft(draft, rack)}`);
    },
    mark(row: number) {
      draft.change(
        draft.rows().map((old, number) => (number === row ? { ...old, marked: !old.marked } : old)),
      );
    },
    /** The indexes of the tiles that this text would use. */
    preview(text: string): number[] {
      const found = spellWord(text, supply());
      return "word" in found ? found.word.map(({ index }) => index) : [];
    },
    /** Gives the row that the word went to, or says why it could not go. */
    type(text: string): number | null {
      const before = supply();
      const found = spellWord(text, before);
      if ("problem" in found) {
        toast(
          found.problem === "length"
            ? t("rack.length")
            : t("rack.missing", { tile: tileName(found.tile), word: text.toUpperCase() }),
          "bad",
        );
        playSound("bad");
        return null;
      }
      const rows = layWord(before.rows, found.word);
      const broken = before.rows.filter(
        (_, row) => before.good[row] && rows[row]?.slots.includes(null),
      );
      if (broken.length) toast(t("rack.broke", { words: formatList(broken.map(spell)) }));
      const row = found.word.length - 2;
      change(rows, { row, slot: 0 }, "place");
      return row;
    },
  };
}
