import { useRef, useState } from "preact/hooks";
import { api } from "../net/api";
import { showError } from "../net/problem";
import type { ScrabbleHint, ScrabbleSuggestion } from "../net/wire";
import { announce } from "../ui/announce";
import { tileName } from "../ui/Tile";
import { useOneAtATime } from "../ui/useOneAtATime";
import type { Game } from "./game";
import type { Hand } from "./hand/hand";
import { placementsOf } from "./rules/setting";
import { t } from "./text";

interface ShownHint {
  decision: number;
  /** In everyday words first, and then the strongest, if that is another. */
  moves: ScrabbleSuggestion[];
  shown: number;
  laid: boolean;
}

/** Each press gives a little more: a word to find a place for, its place, then a stronger move. */
export function useHint({ table, view }: Game, hand: Hand) {
  const [latest, setLatest] = useState<ShownHint>();
  const [run, busy] = useOneAtATime();
  const hint = latest?.decision === view.decision ? latest : null;
  const move = hint?.moves[hint.shown];
  const toLay = hint?.laid ? null : move?.play;

  const decisionNow = useRef(view.decision);
  decisionNow.current = view.decision;

  const name = (moves: ScrabbleSuggestion[], shown: number) => {
    if (decisionNow.current !== view.decision) return;
    setLatest({ decision: view.decision, moves, shown, laid: false });
    announce(tellHint(moves[shown]));
  };
  const ask = async () => {
    if (hint && toLay) {
      hand.layPlay(placementsOf(hand.setting.value.grid, toLay));
      setLatest({ ...hint, laid: true });
    } else if (hint) {
      hand.recall();
      name(hint.moves, (hint.shown + 1) % hint.moves.length);
    } else if (!busy) {
      // Now, so that tiles laid while the answer is awaited stay where they are.
      hand.recall();
      const found = await run(() => api<ScrabbleHint>(`/tables/${table.id}/hint`)).catch(showError);
      if (found) name(found.stronger ? [found.move, found.stronger] : [found.move], 0);
    }
  };
  const next = hint?.moves[hint.shown + 1] ? "hint.stronger" : "hint";
  const text = move ? tellHint(move) : busy ? t("hint.looking") : null;
  return { ask, text, label: t(toLay ? "hint.lay" : next) };
}

function tellHint(move: ScrabbleSuggestion | undefined): string {
  if (move?.play) return t("hint.play", { word: move.words[0] ?? "", points: move.score });
  if (!move?.swapped.length) return t("hint.skip");
  return t("hint.swap", { tiles: move.swapped.map(tileName).join(", ") });
}
