import { useEffect, useMemo, useState } from "preact/hooks";

/** Longer than the gap in a double tap. */
const SETTLE_MS = 500;

/** False for a moment after `meaning` changes, so that a tap meant for the old one can be ignored. */
export function useSettled(meaning: unknown): boolean {
  const spell = useMemo(() => ({}), [meaning]);
  const [settled, setSettled] = useState(spell);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(spell), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [spell]);
  return settled === spell;
}
