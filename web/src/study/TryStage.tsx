import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type BoardProps, focusBoard } from "../board/Board";
import { Stage } from "../board/Stage";
import { errorText } from "../net/problem";
import type { Equipment, NewTry } from "../net/wire";
import { HandBoard } from "../scrabble/hand/HandBoard";
import { PlayBox } from "../scrabble/hand/PlayBox";
import { Rack, RackButton } from "../scrabble/hand/Rack";
import { TYPING_REST_MS, tellRack } from "../scrabble/hand/speech";
import { useHand } from "../scrabble/hand/useHand";
import { toWire } from "../scrabble/rules/setting";
import { describePreview } from "../scrabble/rules/wording";
import { SwapDialog } from "../scrabble/SwapDialog";
import { t as scrabble } from "../scrabble/text";
import { announce, useAnnounced } from "../ui/announce";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { useKeys } from "../ui/useKeys";
import { useOneAtATime } from "../ui/useOneAtATime";
import { bagSize, readCgp, settingAt } from "./position";
import { t } from "./text";
import "./study.css";

interface TryStageProps extends Pick<BoardProps, "ghost" | "ghostTone" | "badge"> {
  equipment: Equipment;
  cgp: string;
  top: ComponentChildren;
  /** Gives the verdict in a line. A refusal is shown in its place. */
  onTry: (action: NewTry["action"]) => Promise<string>;
  /** Buttons before Check. Without them, Swap and Skip are offered. */
  buttons?: ComponentChildren;
  /** What the line above the rack says while no tile is laid. */
  prompt?: string;
  /** Whether the board takes the focus at once, with the prompt and the rack read out. */
  focus?: boolean;
  /** The name under which laid tiles outlast the page. */
  keptAs?: string;
  children?: ComponentChildren;
}

/** A position in which to try moves. */
export function TryStage(props: TryStageProps) {
  const { equipment, cgp, top, onTry, buttons, prompt, focus, keptAs, children, ...shown } = props;
  const position = useMemo(() => readCgp(cgp), [cgp]);
  const setting = useMemo(() => settingAt(equipment, position), [position]);
  const [run, busy] = useOneAtATime();
  const [swapping, setSwapping] = useState(false);
  const [answer, setAnswer] = useState<{ text: string; bad: boolean; laid: string }>();
  const hand = useHand(setting, () => submit(), keptAs);
  const laidNow = () => JSON.stringify(hand.placements.value);
  const preview = hand.preview.value;
  const showing = JSON.stringify(shown.ghost ?? []);

  useLayoutEffect(() => {
    if (shown.ghost?.length) hand.recall();
  }, [showing]);

  const tellTask = () => announce(`${prompt ?? ""} ${tellRack(hand)}`.trim());
  useLayoutEffect(() => {
    if (!focus) return;
    scrollTo(0, 0);
    focusBoard();
    tellTask();
  }, []);
  useKeys(({ key }) => {
    if (key === "0") tellTask();
    return key === "0";
  });

  const say = (text: string, bad: boolean, laid = laidNow()) => {
    setAnswer({ text, bad, laid });
    announce(text);
  };
  const send = async (action: NewTry["action"]) => {
    if (busy) return;
    if (action.type !== "place") hand.recall();
    // The tiles may be moved before the answer comes, and it is not about those.
    const laid = laidNow();
    const judge = async () => say(await onTry(action), false, laid);
    await run(() => judge().catch((error) => say(errorText(error), true, laid)));
  };
  const submit = () => {
    if (hand.preview.value.flaw) say(describePreview(hand.preview.value), true);
    else void send({ type: "place", placements: toWire(setting.grid, hand.placements.value) });
  };

  const current = answer?.laid === laidNow() ? answer : undefined;
  const idle = preview.flaw === "no_tiles" ? (prompt ?? t("try.start")) : describePreview(preview);
  useAnnounced(preview.flaw === "no_tiles" || busy || current ? null : idle, TYPING_REST_MS);
  const controls = (
    <>
      <p class={classes("try-line small", current && (current.bad ? "try-bad" : "try-judged"))}>
        {busy ? t("try.checking") : (current?.text ?? idle)}
      </p>
      <div class="rack-line">
        <Rack hand={hand} />
        <RackButton hand={hand} />
      </div>
      <div class="try-bar">
        <div class="stage-buttons">
          {buttons ?? (
            <>
              <Button
                icon="swap"
                disabled={bagSize(equipment, position) < setting.rackSize}
                onClick={() => setSwapping(true)}
              >
                {scrabble("swap")}
              </Button>
              <Button icon="skip" onClick={() => send({ type: "skip" })}>
                {scrabble("skip")}
              </Button>
            </>
          )}
          <Button kind="primary" disabled={busy || preview.flaw === "no_tiles"} onClick={submit}>
            {t("try.check")}
          </Button>
        </div>
        <PlayBox hand={hand} onSubmit={submit} />
      </div>
      {swapping && (
        <SwapDialog
          hand={hand}
          endsGame={false}
          onSwap={(tiles) => send({ type: "swap", tiles })}
          onClose={() => setSwapping(false)}
        />
      )}
    </>
  );
  const board = <HandBoard hand={hand} {...(preview.flaw === "no_tiles" && shown)} />;
  return (
    <Stage class="study" top={top} board={board} controls={controls}>
      {children}
    </Stage>
  );
}
