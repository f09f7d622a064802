import { useEffect } from "preact/hooks";
import { isClosedForPlay } from "./problem";

const ASK_MS = 3000;

/** While `error` is a refusal for a game in play, asks again whenever the page is in sight. */
export function useReopening(error: unknown, askAgain: () => void): void {
  useEffect(() => {
    if (!isClosedForPlay(error)) return;
    const ask = () => document.hidden || askAgain();
    const timer = setTimeout(ask, ASK_MS);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [error]);
}
