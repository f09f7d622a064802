import { useEffect, useRef } from "preact/hooks";
import { announce } from "../ui/announce";
import { playSound } from "../ui/sound";
import { toast } from "../ui/toast";
import { dialogIsOpen } from "../ui/topLayer";
import { penalty, secondsLeft } from "./clock";
import { type Game, isMyTurn } from "./game";
import { tellLine, tellNews, tellTurn } from "./story";
import { t } from "./text";

const WARNINGS = [60, 30, 10];
const VERDICTS = ["withdrawn", "bonus", "lost_turn"];

/** Reads out plays, scores and low time, and makes the sounds. */
export function useNarration(game: Game): void {
  const { view } = game;
  const seen = useRef(view.history.length);
  useEffect(() => {
    const verdict = view.history.slice(seen.current).find(({ kind }) => VERDICTS.includes(kind));
    const last = view.history.slice(seen.current).at(-1);
    if (verdict) toast(tellLine(game, verdict));
    // A dialog covers the status line and the clocks, but not a toast.
    else if (last && dialogIsOpen.peek() && (isMyTurn(view) || view.result)) {
      toast(`${tellLine(game, last)} ${tellTurn(game)}`);
    }
    const news = tellNews(game, verdict ? view.history.indexOf(verdict) + 1 : seen.current);
    if (news) announce(news);
    if (isMyTurn(view)) playSound("turn");
    seen.current = view.history.length;
  }, [view.history.length, view.result === null]);

  const warned = useRef<string | null>(null);
  useEffect(() => {
    if (!isMyTurn(view)) return;
    const timer = setInterval(() => {
      const warning = timeWarning(game);
      if (warning && warning !== warned.current) {
        (dialogIsOpen.peek() ? toast : announce)(warning);
        playSound("tick");
      }
      warned.current = warning;
    }, 500);
    return () => clearInterval(timer);
  }, [view]);
}

function timeWarning({ view: { clocks, seat }, now }: Game): string | null {
  if (!clocks || seat === null) return null;
  const left = secondsLeft(clocks, seat, now());
  const toForfeit = left + 60 * clocks.overtime_minutes;
  if (toForfeit <= 15) return t("time.forfeit");
  if (left <= 0) return t("time.over", { points: penalty(clocks, seat, now()) });
  const seconds = WARNINGS.findLast((warning) => left <= warning);
  return seconds ? t("time.low", { seconds }) : null;
}
