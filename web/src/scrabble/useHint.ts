import { useRef, useState } from "preact/hooks";
import type { Hand } from "../board/hand";
import { placementsOf } from "../board/wire";
import { api } from "../net/api";
import { showError } from "../net/problem";
import type { ScrabbleHint, ScrabbleSuggestion } from "../net/wire";
import { announce } from "../ui/announce";
import { tileName } from "../ui/Tile";
import type { Game } from "./game";
import { t } from "./text";

interface Given {
  decision: number;
  /** In everyday words first, and then the strongest, if that is another. */
  moves: ScrabbleSuggestion[];
  shown: number;
  laid: boolean;
}

/** Each press gives a little more: a word to find a place for, its place, then a stronger move. */
export function useHint({ table, view }: Game, hand: Hand) {
  const [latest, setGiven] = useState<Given>();
  const [busy, setBusy] = useState(false);
  const given = latest?.decision === view.decision ? latest : null;
  const move = given?.moves[given.shown];
  const toLay = given?.laid ? null : move?.play;

  const decisionNow = useRef(view.decision);
  decisionNow.current = view.decision;

  const name = (moves: ScrabbleSuggestion[], shown: number) => {
    if (decisionNow.current !== view.decision) return;
    setGiven({ decision: view.decision, moves, shown, laid: false });
    announce(tellHint(moves[shown]));
  };
  const ask = async () => {
    if (given && toLay) {
      hand.layPlay(placementsOf(hand.setting.value.grid, toLay));
      setGiven({ ...given, laid: true });
    } else if (given) {
      hand.recall();
      name(given.moves, (given.shown + 1) % given.moves.length);
    } else if (!busy) {
      // Now, so that tiles laid while the answer is awaited stay where they are.
      hand.recall();
      setBusy(true);
      await api<ScrabbleHint>(`/tables/${table.id}/hint`).then(
        ({ move, stronger }) => name(stronger ? [move, stronger] : [move], 0),
        showError,
      );
      setBusy(false);
    }
  };
  const next = given?.moves[given.shown + 1] ? "hint.stronger" : "hint";
  const text = move ? tellHint(move) : busy ? t("hint.looking") : null;
  return { ask, text, label: t(toLay ? "hint.lay" : next) };
}

function tellHint(move: ScrabbleSuggestion | undefined): string {
  if (move?.play) return t("hint.play", { word: move.words[0] ?? "", points: move.score });
  if (!move?.swapped.length) return t("hint.skip");
  return t("hint.swap", { tiles: move.swapped.map(tileName).join(", ") });
}
