import type { ComponentChildren } from "preact";
import { Dialog } from "../ui/Dialog";
import { Tile } from "../ui/Tile";
import { useArrowKeys } from "../ui/useArrowKeys";
import { letterOfKey } from "./languages";
import { t } from "./text";

interface LetterPickerProps {
  letters: readonly string[];
  language: string;
  onPick: (letter: string) => void;
  onClose: () => void;
  class?: string;
  /** Shown above the letters. */
  children?: ComponentChildren;
}

/** Asks what a blank stands for. A letter's key answers too. */
export function LetterPicker(props: LetterPickerProps) {
  const { letters, language, onPick, onClose, class: extra, children } = props;
  const arrows = useArrowKeys<HTMLDivElement>();
  const press = (event: KeyboardEvent) => {
    const letter = letterOfKey(event.key, language);
    if (!letters.includes(letter) || event.ctrlKey || event.metaKey) return arrows.onKeyDown(event);
    event.preventDefault();
    onPick(letter);
  };
  return (
    <Dialog title={t("blank.title")} onClose={onClose} class={extra}>
      {children}
      <div
        class="tile-buttons"
        role="toolbar"
        aria-label={t("blank.title")}
        {...arrows}
        onKeyDown={press}
      >
        {letters.map((letter, index) => (
          <button
            key={letter}
            type="button"
            aria-label={letter}
            autofocus={index === 0}
            onClick={() => onPick(letter)}
          >
            <Tile tile={letter} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
