import { Confirm } from "../ui/Dialog";
import { ChallengeDialog } from "./ChallengeDialog";
import type { Game } from "./game";
import type { Hand } from "./hand/hand";
import type { Mover } from "./mover";
import { SwapDialog } from "./SwapDialog";
import { t } from "./text";

export type Question = "swap" | "skip" | "challenge";

const SCORELESS_TURNS_EACH = 3;

interface MoveDialogProps {
  question: Question;
  game: Game;
  hand: Hand;
  mover: Mover;
  onClose: () => void;
}

/** The dialog that comes before a swap, skip or challenge. */
export function MoveDialog({ question, game, hand, mover, onClose }: MoveDialogProps) {
  const { view } = game;
  const playing = view.players.filter(({ departed }) => !departed).length;
  const endsGame = view.scoreless_turns + 1 >= SCORELESS_TURNS_EACH * playing;
  switch (question) {
    case "swap":
      return (
        <SwapDialog
          hand={hand}
          endsGame={endsGame}
          onClose={onClose}
          onSwap={(picked) => mover.send({ type: "swap", tiles: picked })}
        />
      );
    case "challenge":
      return (
        <ChallengeDialog
          words={view.open_play?.words ?? []}
          options={view.options}
          onClose={onClose}
          onChallenge={(words) => mover.send({ type: "challenge", words })}
        />
      );
    case "skip":
      return (
        <Confirm
          title={t("skip.title")}
          confirm={t("skip")}
          onClose={onClose}
          onConfirm={() => mover.send({ type: "skip" })}
        >
          <p>{t(endsGame ? "skip.last" : "skip.text")}</p>
        </Confirm>
      );
  }
}
