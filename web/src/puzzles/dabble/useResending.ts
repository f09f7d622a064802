import { useEffect, useRef, useState } from "preact/hooks";
import type { SaveRows } from "../../dabble/rack/rackState";
import { backOff } from "../../net/backOff";
import { isClosedForPlay, mendsItself, showError } from "../../net/problem";
import { toast } from "../../ui/toast";
import { t } from "./text";

type Send = (...draft: Parameters<SaveRows>) => Promise<void>;

/** Sends the latest rows until they are answered. Meanwhile they stay, and a toast says why. */
export function useResending(send: Send): { save: SaveRows; error: unknown } {
  const latest = useRef<object | null>(null);
  const [error, setError] = useState<unknown>();
  useEffect(
    () => () => {
      latest.current = null;
    },
    [],
  );
  const save: SaveRows = async (rows, number) => {
    latest.current = rows;
    for (let failures = 1; latest.current === rows; failures++) {
      const failure = await send(rows, number).catch((refusal: unknown) => refusal);
      if (latest.current !== rows) break;
      if (!mendsItself(failure)) {
        setError(undefined);
        if (failure) showError(failure);
        return !failure;
      }
      setError(failure);
      await new Promise((resume) => setTimeout(resume, backOff(failures)));
    }
    return true;
  };
  const note = error ? t(isClosedForPlay(error) ? "unsent.closed" : "unsent") : undefined;
  useEffect(() => {
    if (note) toast(note, "bad");
  }, [note]);
  return { save, error };
}
