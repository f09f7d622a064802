import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announcer } from "./announce";
import { Button } from "./Button";
import { classes } from "./classes";
import { t } from "./text";
import { Toasts } from "./toast";
import { useTopLayer } from "./topLayer";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons for the foot of the dialog. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. `autofocus` marks where focus starts. */
export function Dialog({ title, onClose, actions, wide, class: extra, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  const onTop = useTopLayer();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal is what returns the focus to the opener.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through the close event
    <dialog
      ref={dialog}
      class={classes("dialog", wide && "dialog-wide", extra)}
      aria-labelledby={titleId}
      onClose={() => dialog.current && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="stack dialog-sheet">
        <div class="spread dialog-head">
          <h2 id={titleId}>{title}</h2>
          <Button kind="quiet" icon="close" label={t("close")} onClick={onClose} />
        </div>
        {children}
        {actions && <div class="button-row">{actions}</div>}
      </div>
      {onTop && <Toasts />}
      {onTop && <Announcer />}
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, "actions" | "wide"> {
  confirm: string;
  danger?: boolean;
  onConfirm: () => void;
}

/** Asks before an action. It closes after either answer. */
export function Confirm({ confirm, danger, onConfirm, ...dialog }: ConfirmProps) {
  const agree = () => {
    onConfirm();
    dialog.onClose();
  };
  const actions = (
    <>
      <Button autofocus={danger} onClick={dialog.onClose}>
        {t("cancel")}
      </Button>
      <Button autofocus={!danger} kind={danger ? "danger" : "primary"} onClick={agree}>
        {confirm}
      </Button>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}

/** Gives `[ask, dialog]`. The dialog is to be drawn always, and shows once `ask` is called. */
export function useConfirm(text: string, question: Omit<ConfirmProps, "onClose">) {
  const [isOpen, setOpen] = useState(false);
  const dialog = isOpen && (
    <Confirm {...question} onClose={() => setOpen(false)}>
      <p>{text}</p>
    </Confirm>
  );
  return [() => setOpen(true), dialog] as const;
}
