import { useLayoutEffect, useRef } from "preact/hooks";
import type { DabbleAction } from "../net/wire";
import type { HeadingProps } from "../ui/Page";
import { useKeys } from "../ui/useKeys";
import { useSlow } from "../ui/useSteady";
import { AnswerButton } from "./AnswerButton";
import type { DabbleProps } from "./props";
import { Countdown } from "./Timers";
import { t } from "./text";
import { listSeats } from "./wording";

/** Each phase takes away the controls of the last, so its heading takes the focus. */
export function PhaseHeading({ children, class: look }: HeadingProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const elsewhere = document.activeElement?.closest("dialog, input");
    if (!elsewhere) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 ref={heading} class={look} tabIndex={-1}>
      {children}
    </h2>
  );
}

/** The button that moves the table on, with the time left and whom it waits for. Enter presses it. */
export function GoOn({
  view,
  table,
  names,
  now,
  own,
  label,
  action,
  byEnter = true,
}: DabbleProps & { label: string; action: DabbleAction; byEnter?: boolean }) {
  const awaited = view.seat !== null && table.waiting_on.includes(view.seat);
  const ready = awaited && !view.players[view.seat ?? -1]?.done;
  const sending = useSlow(own.waitingLike(action) !== undefined);
  useKeys(({ key, repeat, target }) => {
    const elsewhere = (target as Element).closest("a, button");
    if (key !== "Enter" || repeat || elsewhere || !byEnter || !ready) return false;
    void own.answer(action);
    return true;
  });
  const others = table.waiting_on.filter((seat) => seat !== view.seat);
  const waiting = others.length
    ? t("waitingFor", { names: listSeats(others, names) })
    : t("waiting");
  return (
    <div class="dabble-go">
      <AnswerButton
        own={own}
        action={action}
        kind={ready && !sending ? "primary" : "plain"}
        size="large"
        disabled={!ready}
        aria-keyshortcuts={byEnter ? "Enter" : undefined}
      >
        <span class="truncate">
          {ready ? (sending ? t("sending", { answer: label }) : label) : waiting}
        </span>
        <Countdown endsAt={view.ends_at} now={now} />
      </AnswerButton>
    </div>
  );
}
