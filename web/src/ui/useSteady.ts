import { useMemo, useState } from "preact/hooks";
import { useDelayed } from "./useDelayed";

/** Longer than the gap in a double tap. */
const STEADY_MS = 500;
/** Longer than an answer from the server usually takes. */
const SLOW_MS = 700;

/**
 * False for a moment after a control's `meaning` changes: a tap so soon was meant for the old one.
 *
 * A control that has only just appeared is not steady either, unless `atFirst`.
 */
export function useSteady(meaning: unknown, atFirst = false, milliseconds = STEADY_MS): boolean {
  const period = useMemo(() => ({}), [meaning]);
  const [steady, setSteady] = useState(atFirst ? period : null);
  useDelayed(() => setSteady(period), milliseconds, [period]);
  return steady === period;
}

/** Whether a wait has gone on long enough to be shown, so that a quick answer causes no flicker. */
export const useSlow = (waiting: boolean) => useSteady(waiting, false, SLOW_MS) && waiting;
