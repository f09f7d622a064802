const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 20;

/**
 * Drops the second tap of a double tap whose first opened or closed a dialog.
 *
 * It would press whatever has come under the finger: the dialog's Yes, or a button behind it.
 * A button marked `data-stepwise`, where each press goes a step further, drops it too.
 */
export function guardDoubleTaps(): void {
  let first: { click: MouseEvent; dialogs: number } | undefined;
  const guard = (click: MouseEvent) => {
    // A key or a script made this one.
    if (click.detail === 0) return;
    const dialogs = document.querySelectorAll("dialog[open]").length;
    const stepwise = click.target instanceof Element && click.target.closest("[data-stepwise]");
    const isSecond =
      first && (stepwise || first.dialogs !== dialogs) && isDouble(first.click, click);
    // The system may count a slower pair as a double click, which is no answer to a dialog either.
    if (isSecond || (first && dialogs > first.dialogs && click.detail > 1)) {
      click.preventDefault();
      click.stopPropagation();
    } else first = { click, dialogs };
  };
  addEventListener("click", guard, { capture: true });
}

function isDouble(first: MouseEvent, second: MouseEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return apart < DOUBLE_TAP_PX && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}
