import { useEffect, useState } from "preact/hooks";
import { InBar } from "../app/Bar";
import type { Hand } from "../board/hand";
import { PlayBox } from "../board/PlayBox";
import { Rack, RackButton, SortButton } from "../board/Rack";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";
import { useKeys } from "../ui/useKeys";
import { Asking, type Question } from "./Asking";
import { awaitsAcceptance, type Game, isMyTurn } from "./game";
import { Status } from "./Status";
import { t } from "./text";
import { useHint } from "./useHint";

const SWAP_MINIMUM = 7;

interface ControlsProps {
  game: Game;
  hand: Hand;
  onSubmit: () => void;
}

/** The rack, and all else that a seated player can do. */
export function Controls({ game, hand, onSubmit }: ControlsProps) {
  const { view } = game;
  const [question, setQuestion] = useState<Question | null>(null);
  const hint = useHint(game, hand);
  const onTurn = isMyTurn(view) && !game.table.paused;
  const accepting = awaitsAcceptance(view) && onTurn;
  const mayChallenge = onTurn && view.open_play !== null;
  const hasHints = view.options.hint_seats.includes(view.seat ?? -1);
  const preview = hand.preview.value;

  useEffect(() => setQuestion((open) => (open === "resign" ? open : null)), [view.decision]);

  const askSwap = () => {
    if (view.can_swap) setQuestion("swap");
    else toast(t("refusal.bag_too_small", { needed: SWAP_MINIMUM, bag: view.bag_size }));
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
      <Status game={game} hand={hand} hint={hint.text} />
      <div class="rack-line">
        <SortButton hand={hand} />
        <Rack hand={hand} />
        <RackButton hand={hand} />
      </div>
      <div class="stage-buttons turn-buttons">
        <Button
          icon="swap"
          disabled={!onTurn || accepting}
          class={view.can_swap ? undefined : "turn-spent"}
          aria-keyshortcuts="2"
          onClick={askSwap}
        >
          {t("swap")}
        </Button>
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
            icon="search"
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
            disabled={!onTurn || accepting}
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
        disabled={!onTurn || (!accepting && preview.flaw === "empty")}
        onClick={accepting ? () => game.send({ type: "accept" }) : onSubmit}
      >
        {t(accepting ? "accept" : "submit")}
        {!preview.flaw && !accepting && !view.options.hide_preview && (
          <span class="turn-score digits">{preview.score}</span>
        )}
      </Button>
      <PlayBox hand={hand} onSubmit={onSubmit} />
      <InBar>
        <Button
          kind="quiet"
          class="resign"
          icon="flag"
          label={t("resign")}
          onClick={() => setQuestion("resign")}
        >
          <span>{t("resign")}</span>
        </Button>
      </InBar>
      {question && (
        <Asking question={question} game={game} hand={hand} onClose={() => setQuestion(null)} />
      )}
    </>
  );
}
