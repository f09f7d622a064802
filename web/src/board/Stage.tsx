import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import "./stage.css";

interface StageProps {
  /** Above the board on a phone, and at the head of the side column on a wide screen. */
  top: ComponentChildren;
  board: ComponentChildren;
  /** The rack and its buttons. With `top` and `board`, these fit a phone without scrolling. */
  controls: ComponentChildren;
  /** The rest of the side column, which a phone scrolls to. */
  children?: ComponentChildren;
  class?: string;
}

/** Lays a page out around a board, as large as the screen allows. */
export function Stage({ top, board, controls, children, class: extra }: StageProps) {
  return (
    <div class={classes("stage", extra)}>
      <div class="stage-top">{top}</div>
      <div class="stage-board">{board}</div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: only keeps the focus where it is */}
      <div class="stage-controls" onMouseDown={leaveFocusAlone}>
        {controls}
      </div>
      <div class="stage-rest">{children}</div>
    </div>
  );
}

/** A click on Shuffle must not make Enter shuffle again, where it should submit. */
function leaveFocusAlone(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}
