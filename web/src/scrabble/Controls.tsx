import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";
import { useKeys } from "../ui/useKeys";
import { useSteady } from "../ui/useSteady";
import { awaitsAcceptance, type Game, isMyTurn } from "./game";
import type { Hand } from "./hand/hand";
import { PlayBox } from "./hand/PlayBox";
import { Rack, RackButton, SortButton } from "./hand/Rack";
import { MoveDialog, type Question } from "./MoveDialog";
import type { Mover } from "./mover";
import { Status } from "./Status";
import { t } from "./text";
import { useHint } from "./useHint";

interface ControlsProps {
  game: Game;
  hand: Hand;
  mover: Mover;
  onSubmit: () => void;
}

/** The rack, and all else that a seated player can do. */
export function Controls({ game, hand, mover, onSubmit }: ControlsProps) {
  const { view } = game;
  // A question belongs to its turn, and goes with it.
  const [asked, setAsked] = useState<{ question: Question | null; decision: number }>();
  const question = asked?.decision === view.decision ? asked.question : null;
  const setQuestion = (next: Question | null) =>
    setAsked({ question: next, decision: view.decision });
  const sent = mover.sent.value;
  const hint = useHint(game, hand);
  const hintIsSettled = useSteady(hint.label, true);
  const onTurn = isMyTurn(view) && !sent;
  const accepting = awaitsAcceptance(view) && onTurn;
  // Accept takes the place of the spent Swap a turn or more before it is needed, never under a finger.
  const mayHaveToAccept =
    view.options.validation !== "automatic" && (view.bag_size === 0 || awaitsAcceptance(view));
  const mayChallenge = onTurn && view.open_play !== null;
  const hasHints = view.options.hint_seats.includes(view.seat ?? -1);
  const preview = hand.preview.value;

  const askSwap = () => {
    if (view.can_swap) setQuestion("swap");
    else toast(t("refusal.bag_too_small", { needed: view.layout.rack_size, bag: view.bag_size }));
  };
  useKeys(({ key }) => {
    if (!onTurn) return false;
    if (key === "2" && !accepting) askSwap();
    else if (key === "3" && !accepting) setQuestion("skip");
    else if (key === "4" && mayChallenge) setQuestion("challenge");
    else if (key === "5" && hasHints && !accepting) void hint.ask();
    else return false;
    return true;
  });

  return (
    <>
      <Status game={game} hand={hand} hint={hint.text} sent={sent} />
      <div class="rack-line">
        <SortButton hand={hand} />
        <Rack hand={hand} hideScore={view.options.hide_preview} />
        <RackButton hand={hand} />
      </div>
      <div class="stage-buttons turn-buttons">
        {mayHaveToAccept ? (
          <Button
            key="accept"
            icon="check"
            kind={accepting ? "primary" : "plain"}
            disabled={!accepting}
            onClick={() => mover.send({ type: "accept" })}
          >
            {t("accept")}
          </Button>
        ) : (
          <Button
            icon="swap"
            disabled={!onTurn || accepting}
            class={view.can_swap ? undefined : "turn-spent"}
            aria-keyshortcuts="2"
            onClick={askSwap}
          >
            {t("swap")}
          </Button>
        )}
        <Button
          icon="skip"
          disabled={!onTurn || accepting}
          aria-keyshortcuts="3"
          onClick={() => setQuestion("skip")}
        >
          {t("skip")}
        </Button>
        {view.options.validation !== "automatic" && (
          <Button
            icon="challenge"
            disabled={!mayChallenge}
            aria-keyshortcuts="4"
            onClick={() => setQuestion("challenge")}
          >
            {t("challenge")}
          </Button>
        )}
        {hasHints && (
          <Button
            icon="hint"
            disabled={!onTurn || accepting || !hintIsSettled}
            aria-keyshortcuts="5"
            onClick={hint.ask}
          >
            {hint.label}
          </Button>
        )}
      </div>
      <Button
        kind="primary"
        class="turn-submit"
        disabled={!onTurn || accepting || preview.flaw === "no_tiles"}
        onClick={onSubmit}
      >
        {t("submit")}
        {!preview.flaw && !view.options.hide_preview && (
          <span class="turn-score digits">{preview.score}</span>
        )}
      </Button>
      <PlayBox hand={hand} onSubmit={onSubmit} />
      {question && (
        <MoveDialog
          question={question}
          game={game}
          hand={hand}
          mover={mover}
          onClose={() => setQuestion(null)}
        />
      )}
    </>
  );
}
