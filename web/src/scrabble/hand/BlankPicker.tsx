import { useMemo } from "preact/hooks";
import { LetterPicker } from "../../words/LetterPicker";
import { describePreview } from "../rules/wording";
import type { Hand } from "./hand";
import { aloud } from "./speech";
import "./picker.css";

interface BlankPickerProps {
  hand: Hand;
  /** Where the blank lies. */
  square: number;
  hideScore?: boolean;
}

/** Asks for a blank's letter, from the half of the screen that the blank is not in. */
export function BlankPicker({ hand, square, hideScore }: BlankPickerProps) {
  const side = useMemo(() => {
    const box = document.querySelector(`[data-square="${square}"]`)?.getBoundingClientRect();
    return box && box.top > innerHeight / 2 ? "above" : "below";
  }, [square]);
  const preview = hand.preview.value;
  return (
    <LetterPicker
      class={`blank-picker blank-picker-${side}`}
      letters={hand.setting.value.letters}
      language={hand.setting.value.language}
      onPick={(letter) => aloud(hand, () => hand.nameBlank(letter))}
      onClose={() => aloud(hand, () => hand.nameBlank(null))}
    >
      {!preview.flaw && <p class="blank-word">{describePreview(preview, hideScore)}</p>}
    </LetterPicker>
  );
}
