import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { DabbleHand, DabbleRow, TileSet } from "../../net/wire";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { LetterPicker } from "../../ui/LetterPicker";
import { t } from "../text";
import { lettersOf } from "../tiles";
import { isFull, spell } from "./rows";
import { Steps } from "./Steps";
import { tellRows, tilesLeft, useSpokenVerdicts } from "./speech";
import { Tray, traySorted } from "./Tray";
import { useArranging } from "./useArranging";
import { type SaveRows, useDraft } from "./useDraft";
import { useGestures } from "./useGestures";
import { WordBox } from "./WordBox";
import "./rack.css";

interface RackProps {
  hand: DabbleHand;
  tileSet: TileSet;
  /** The rack shows its own rows until `hand.draft_number` has caught up with their number. */
  onArrange: SaveRows;
  /** Enter in the empty word box, when all five rows are full. */
  onFinish?: () => void;
  disabled?: boolean;
  /** Whether a full row can be marked "not a word". */
  canMark?: boolean;
  /** For the free corner beside the short rows. */
  corner?: ComponentChildren;
  /** Up to two short lines between the rows and the tray. A screen reader is told of a change. */
  note?: string;
  /** Shown while there is no note. */
  goal: string;
  /** The time and the scores, which the 0 key reads out after the rows. */
  tellStanding?: () => string;
  /** Buttons for below the tray. */
  children?: ComponentChildren;
}

/** Five stepped rows over a tray, arranged by tapping, dragging or typing. Give each deal its own key. */
export function Rack({
  hand,
  tileSet,
  onArrange,
  onFinish,
  disabled = false,
  canMark,
  corner,
  note,
  goal,
  tellStanding,
  children,
}: RackProps) {
  const letters = useMemo(() => lettersOf(tileSet), [tileSet.name]);
  const draft = useDraft(hand, onArrange);
  const arranging = useArranging(draft, hand.rack, letters);
  const gestures = useGestures({ onTap: arranging.tap, onDrop: arranging.drop });
  const text = useSignal("");
  const lastTyped = useRef<number | null>(null);
  const rows = draft.rows();
  useSpokenVerdicts(draft, hand);
  useEffect(() => {
    if (!disabled) announce(tilesLeft(draft, hand.rack));
  }, [disabled]);

  const finish = () => (draft.rows().every(isFull) ? onFinish?.() : announce(tellRows(draft)));
  const onKey = ({ key, repeat }: KeyboardEvent) => {
    const retype = draft.rows()[lastTyped.current ?? -1];
    if (key === "1") announce(tilesLeft(draft, hand.rack));
    else if (/^[2-6]$/.test(key)) arranging.clear(Number(key) - 2);
    else if (key === "0") announce(`${tellRows(draft)} ${tellStanding?.() ?? ""}`);
    else if (key === "Enter" && !repeat) finish();
    else if (key === "Backspace" && !repeat && !text.value && retype && isFull(retype)) {
      text.value = spell(retype);
      arranging.clear(retype.slots.length - 2);
    } else return false;
    return true;
  };
  const rowEnd = (row: DabbleRow, number: number) => {
    const length = row.slots.length;
    return canMark && isFull(row) ? (
      <Button
        kind="quiet"
        class="step-end"
        icon="ban"
        label={t("rack.mark", { word: spell(row) })}
        aria-pressed={row.marked}
        disabled={disabled}
        onClick={() => arranging.mark(number)}
      />
    ) : (
      <Button
        kind="quiet"
        class="step-end"
        icon="recall"
        label={t("rack.clear", { length })}
        disabled={disabled || !spell(row)}
        onClick={() => arranging.clear(number)}
      />
    );
  };
  const drawn = hand.drawn.length < hand.rack.length ? hand.drawn : [];

  return (
    <div class="dabble-rack" data-disabled={disabled || undefined} {...(!disabled && gestures)}>
      <Steps
        rows={rows}
        verdicts={draft.verdicts()}
        tileSet={tileSet}
        cursor={disabled ? null : arranging.cursor()}
        rowEnd={rowEnd}
        corner={corner}
      />
      <div class="rack-middle">
        <WordBox
          text={text}
          disabled={disabled}
          onKey={onKey}
          onWord={(word) => {
            lastTyped.current = arranging.type(word);
          }}
        />
        <p class="rack-note">
          <span aria-live="polite">{note}</span>
          {!note && goal}
        </p>
      </div>
      <Tray
        rack={hand.rack}
        rows={rows}
        tileSet={tileSet}
        lit={text.value ? arranging.preview(text.value) : drawn}
      />
      <div class="rack-actions">
        <Button
          aria-label={t("rack.sort")}
          title={t("rack.sort")}
          aria-pressed={traySorted.value}
          onClick={() => {
            traySorted.value = !traySorted.value;
          }}
        >
          A–Z
        </Button>
        {children}
      </div>
      {arranging.blank.value && !disabled && (
        <LetterPicker
          letters={letters}
          onPick={arranging.nameBlank}
          onClose={() => {
            arranging.blank.value = null;
          }}
        />
      )}
    </div>
  );
}
