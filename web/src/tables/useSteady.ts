import { useEffect, useState } from "preact/hooks";

const STEADY_MS = 500;

/** False for a moment after `meaning` is new: a tap that soon was meant for what was there before. */
export function useSteady(meaning: string): boolean {
  const [steady, setSteady] = useState<string>();
  useEffect(() => {
    setSteady(undefined);
    const timer = setTimeout(() => setSteady(meaning), STEADY_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return steady === meaning;
}
