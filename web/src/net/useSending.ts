import { useEffect, useRef, useState } from "preact/hooks";
import { useOneAtATime } from "../ui/useOneAtATime";
import { errorText, showError } from "./problem";

/** For a form: sends once at a time, and keeps the refusal. One that outlives the form is a toast. */
export function useSending() {
  const [run, busy] = useOneAtATime();
  const [error, setError] = useState<string>();
  const isGone = useRef(false);
  useEffect(() => () => (isGone.current = true), []);
  const fail = (refusal: unknown) =>
    isGone.current ? showError(refusal) : setError(errorText(refusal));
  const send = async (work: () => Promise<unknown>) => {
    await run(() => {
      setError(undefined);
      return work().catch(fail);
    });
  };
  return { busy, error, send };
}
