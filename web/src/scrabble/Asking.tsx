import type { Hand } from "../board/hand";
import type { ScrabbleAction } from "../net/wire";
import { Confirm } from "../ui/Dialog";
import { ChallengeDialog } from "./ChallengeDialog";
import type { Game } from "./game";
import { SwapDialog } from "./SwapDialog";
import { t } from "./text";

export type Question = "swap" | "skip" | "challenge" | "resign";

const SCORELESS_TURNS_EACH = 3;

/** The dialog that comes before a swap, skip, challenge or resignation. */
export function Asking({
  question,
  game,
  hand,
  onClose,
}: {
  question: Question;
  game: Game;
  hand: Hand;
  onClose: () => void;
}) {
  const { view } = game;
  const send = async (action: ScrabbleAction) => {
    if (!(await game.send(action)) || action.type === "challenge") return;
    hand.recall();
  };
  const playing = view.players.filter(({ departed }) => !departed).length;
  const endsGame = view.scoreless_turns + 1 >= SCORELESS_TURNS_EACH * playing;
  switch (question) {
    case "swap": {
      const tiles = hand.state.value.rack.map(({ tile }) => tile);
      return (
        <SwapDialog
          tiles={tiles}
          endsGame={endsGame}
          values={hand.setting.value.values}
          onClose={onClose}
          onSwap={(picked) => send({ type: "swap", tiles: picked })}
        />
      );
    }
    case "challenge":
      return (
        <ChallengeDialog
          words={view.open_play?.words ?? []}
          options={view.options}
          onClose={onClose}
          onChallenge={(words) => send({ type: "challenge", words })}
        />
      );
    case "skip":
      return (
        <Confirm
          title={t("skip.title")}
          confirm={t("skip")}
          onClose={onClose}
          onConfirm={() => send({ type: "skip" })}
        >
          <p>{t(endsGame ? "skip.last" : "skip.text")}</p>
        </Confirm>
      );
    case "resign":
      return (
        <Confirm
          danger
          title={t("resign.title")}
          confirm={t("resign")}
          onClose={onClose}
          onConfirm={() => send({ type: "resign" })}
        >
          <p>{t("resign.text")}</p>
        </Confirm>
      );
  }
}
