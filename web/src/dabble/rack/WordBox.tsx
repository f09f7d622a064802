import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../ui/classes";
import { useKeys } from "../../ui/useKeys";
import { t } from "../text";
import type { RackState } from "./rackState";

interface WordBoxProps {
  state: RackState;
  disabled: boolean;
  /** Hears each key, and says whether it used it. */
  onKey: (event: KeyboardEvent) => boolean;
}

/** A real text box, so that accents, phone keyboards and screen readers all work in it. */
export function WordBox({ state, disabled, onKey }: WordBoxProps) {
  const { text } = state;
  const box = useRef<HTMLInputElement>(null);
  const helpId = useId();
  useLayoutEffect(() => {
    // On a phone, focus would raise the keyboard over the tiles.
    if (!disabled && matchMedia("(pointer: fine)").matches)
      box.current?.focus({ preventScroll: true });
  }, [disabled]);
  useKeys((event) => {
    if (disabled) return false;
    if (event.key === "Dead" || (event.key.length === 1 && state.fold(event.key)))
      box.current?.focus();
    return /^\d$/.test(event.key) && onKey(event);
  });
  const take = (typed: string) => {
    state.type(typed);
    if (box.current && box.current.value !== text.value) box.current.value = text.value;
  };
  const press = (event: KeyboardEvent) => {
    if (disabled) return;
    if (event.key === "Enter" && text.value) take(`${text.value} `);
    else if (event.key === "Escape") take("");
    else if (!onKey(event)) return;
    event.preventDefault();
  };
  return (
    <div class={classes("word-box", disabled && "word-box-closed")}>
      <input
        ref={box}
        class="input"
        value={text.value}
        readOnly={disabled}
        placeholder={t("rack.typePrompt")}
        aria-label={t("rack.type")}
        aria-describedby={helpId}
        autocomplete="off"
        autoCorrect="off"
        autocapitalize="characters"
        spellcheck={false}
        maxLength={60}
        onInput={(event) => take(event.currentTarget.value)}
        onKeyDown={press}
      />
      <span id={helpId} hidden>
        {t("rack.typeHelp")}
      </span>
    </div>
  );
}
