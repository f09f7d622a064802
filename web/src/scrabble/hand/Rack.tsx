import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Tile, tileName } from "../../ui/Tile";
import { useSteady } from "../../ui/useSteady";
import { t } from "../text";
import { BlankPicker } from "./BlankPicker";
import type { Hand } from "./hand";
import { isLaid } from "./laying";
import { aloud } from "./speech";
import "../../board/rack.css";

/** A hand's tiles. Arrow keys walk them, and with Shift move one. */
export function Rack({ hand, hideScore }: { hand: Hand; hideScore?: boolean }) {
  const blank = hand.naming.value;
  const state = hand.state.value;
  const { values, rackSize } = hand.setting.value;
  const [walked, setWalked] = useState(0);
  const cursor = Math.min(walked, state.rack.length - 1);
  const element = useRef<HTMLDivElement>(null);
  const liftedId = useComputed(() => hand.dragged.value?.id).value;
  const hover = useComputed(() => {
    const target = hand.dragged.value?.target;
    return target && "slot" in target ? target.slot : null;
  }).value;

  useLayoutEffect(() => {
    if (!element.current?.contains(document.activeElement)) return;
    element.current.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [cursor]);

  const onKeyDown = (event: KeyboardEvent) => {
    const next = cursor + ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? Number.NaN);
    const held = state.rack[cursor];
    if (!held || !state.rack[next]) return;
    if (event.shiftKey) hand.moveToSlot(held.id, next);
    setWalked(next);
    event.preventDefault();
  };

  return (
    <>
      <div
        ref={element}
        class="rack"
        style={{ "--slots": rackSize }}
        role="toolbar"
        aria-label={t("rack")}
        onKeyDown={onKeyDown}
      >
        {state.rack.map(({ id, tile }, slot) => {
          const away = isLaid(state, id);
          const named = { tile: tileName(tile), value: values[tile] ?? 0 };
          return (
            // Slots stay put while tiles move, so the focus is never lost with a tile.
            <button
              key={slot}
              type="button"
              class={classes(
                "rack-slot",
                away && "rack-away",
                id === liftedId && "rack-lifted",
                slot === hover && "rack-hover",
              )}
              data-slot={slot}
              tabIndex={slot === cursor ? 0 : -1}
              aria-label={away ? t("rack.laid", named) : t("rack.tile", named)}
              aria-pressed={state.selected === id}
              onFocus={() => setWalked(slot)}
              onClick={() => aloud(hand, () => hand.tapTile(id))}
              onPointerDown={(down) => away || hand.grab(id, down)}
            >
              <Tile key={id} tile={tile} value={values[tile]} selected={state.selected === id} />
            </button>
          );
        })}
      </div>
      <DraggedTile hand={hand} />
      {blank && <BlankPicker hand={hand} square={blank.square} hideScore={hideScore} />}
    </>
  );
}

/** Shuffles the rack, or recalls the tiles while any are on the board. */
export function RackButton({ hand }: { hand: Hand }) {
  const recalls = hand.state.value.laid.length > 0;
  // A second tap on Recall must not undo the rack's order.
  const settled = useSteady(recalls, true);
  return recalls ? (
    <Button
      icon="recall"
      label={t("recall")}
      aria-keyshortcuts="Escape"
      disabled={hand.locked.value}
      onClick={() => aloud(hand, hand.recall)}
    />
  ) : (
    <Button
      icon="shuffle"
      label={t("shuffle")}
      aria-keyshortcuts="1"
      disabled={!settled}
      onClick={() => aloud(hand, hand.shuffle)}
    />
  );
}

export function SortButton({ hand }: { hand: Hand }) {
  return (
    <Button
      class="rack-sort"
      label={t("sort")}
      aria-keyshortcuts="6"
      onClick={() => aloud(hand, hand.sort)}
    >
      A–Z
    </Button>
  );
}

function DraggedTile({ hand }: { hand: Hand }) {
  const dragged = hand.dragged.value;
  if (!dragged) return null;
  return (
    <div class="dragged-tile" style={{ translate: `${dragged.x}px ${dragged.y}px` }}>
      <Tile tile={dragged.tile} value={hand.setting.value.values[dragged.tile]} />
    </div>
  );
}
