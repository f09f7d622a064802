import { useComputed } from "@preact/signals";
import { Board, type BoardProps } from "../../board/Board";
import type { Hand } from "./hand";
import { laidAt } from "./laying";
import { aloud } from "./speech";

interface HandBoardProps extends Pick<BoardProps, "ghost" | "ghostTone" | "marked" | "badge"> {
  hand: Hand;
  hideScore?: boolean;
  /** A tap on a tile that was played earlier. */
  onInspect?: (square: number) => void;
}

/** The board, with a hand's tiles on it and their score. */
export function HandBoard({ hand, hideScore, onInspect, badge, ...shown }: HandBoardProps) {
  const { grid, cells, values } = hand.setting.value;
  const state = hand.state.value;
  const preview = hand.preview.value;
  // These change far less often than the pointer moves.
  const liftedId = useComputed(() => hand.dragged.value?.id).value;
  const hover = useComputed(() => {
    const target = hand.dragged.value?.target;
    return target && "square" in target ? target.square : null;
  }).value;
  const score =
    preview.flaw || hideScore
      ? null
      : { square: Math.max(...preview.words[0].squares), text: String(preview.score) };
  return (
    <Board
      {...shown}
      grid={grid}
      cells={cells}
      values={values}
      laid={state.laid}
      arrow={state.arrow}
      badge={state.laid.length > 0 ? score : badge}
      hover={hover !== null && cells[hover] ? null : hover}
      lifted={state.laid.find(({ id }) => id === liftedId)?.square}
      cursor={hand.cursor.value}
      onWalk={(square) => hand.walkTo(square)}
      onTap={(square) => {
        if (cells[square] && state.selected === null) onInspect?.(square);
        aloud(hand, () => hand.tapSquare(square));
      }}
      onGrab={(square, down) => {
        const laid = laidAt(state, square);
        if (laid) hand.grab(laid.id, down);
      }}
    />
  );
}
