import { useEffect, useState } from "preact/hooks";

const LASTING_MS = 700;

/** Whether a wait has gone on for longer than an answer usually takes, so that nothing flickers. */
export function useLasting(waiting: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    const timer = setTimeout(() => setLasting(waiting), LASTING_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && lasting;
}
