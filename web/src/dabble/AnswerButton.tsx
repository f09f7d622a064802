import type { ComponentProps } from "preact";
import type { DabbleAction } from "../net/wire";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import type { SeatState } from "./seatState";

type AnswerProps = ComponentProps<typeof Button> & { own: SeatState; action: DabbleAction };

/** Sends its action once, and stays marked as the one chosen until the server has answered. */
export function AnswerButton({ own, action, disabled, class: look, ...button }: AnswerProps) {
  const sent = JSON.stringify(own.waitingLike(action)) === JSON.stringify(action);
  return (
    <Button
      {...button}
      class={classes(look, sent && "answer-sent")}
      aria-busy={sent || undefined}
      disabled={disabled || !own.mayAnswer(action)}
      onClick={() => own.answer(action)}
    />
  );
}
