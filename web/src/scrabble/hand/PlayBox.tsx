import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusBoard } from "../../board/Board";
import { toast } from "../../ui/toast";
import { useKeys } from "../../ui/useKeys";
import { readTypedPlay } from "../rules/notation";
import { describeMisreading } from "../rules/wording";
import { t } from "../text";
import type { Hand } from "./hand";
import "../../ui/fields.css";

/** Takes a play such as `8G JOG`, and lays it on the board as it is typed. */
export function PlayBox({ hand, onSubmit }: { hand: Hand; onSubmit: () => void }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const setting = hand.setting.value;
  const read = (typed: string) => readTypedPlay(setting, typed);

  // The text goes once the board shows something else, so that the two never name different plays.
  const laidByText = useRef("");
  const laid = JSON.stringify(hand.placements.value);
  useLayoutEffect(() => {
    if (laid !== laidByText.current) setText("");
  }, [laid]);
  useLayoutEffect(() => setText(""), [setting.tiles.join()]);
  useKeys(({ key }) => {
    if (key === "/") input.current?.focus();
    return key === "/";
  });

  const change = (typed: string) => {
    const play = read(typed);
    setText(typed);
    hand.layPlay(Array.isArray(play) ? play : []);
    laidByText.current = JSON.stringify(hand.placements.value);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const play = text.trim() ? read(text) : [];
    if (!Array.isArray(play)) return toast(describeMisreading(play), "bad");
    // The board may have changed since the typing, so that the text fits only now: show it first.
    if (text.trim() && JSON.stringify(play) !== laid) return change(text);
    input.current?.select();
    onSubmit();
  };

  return (
    <form class="play-box" onSubmit={submit}>
      <input
        ref={input}
        class="input"
        value={text}
        readOnly={hand.locked.value}
        maxLength={60}
        aria-label={t("box.label")}
        aria-describedby={id}
        aria-keyshortcuts="/"
        placeholder={t("box.placeholder")}
        autocomplete="off"
        autoCorrect="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => change(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && (text ? change("") : focusBoard())}
      />
      <p id={id} hidden>
        {t("box.hint")}
      </p>
    </form>
  );
}
