import { useEffect } from "preact/hooks";
import { isClosedForPlay } from "./problem";
import { askLater } from "./usePolled";

const REOPENING_MS = 3000;

/** While `error` is a refusal for a game in play, asks again whenever the page is in sight. */
export function useReopening(error: unknown, askAgain: () => void): void {
  useEffect(() => {
    if (isClosedForPlay(error)) return askLater(askAgain, REOPENING_MS);
  }, [error]);
}
