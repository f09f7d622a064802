import { useEffect, useRef, useState } from "preact/hooks";
import { errorText, showError } from "./problem";

/** For a form: sends once at a time, and keeps the refusal. One that outlives the form is a toast. */
export function useSending() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const now = useRef({ busy: false, gone: false }).current;
  useEffect(
    () => () => {
      now.gone = true;
    },
    [],
  );
  const send = async (work: () => Promise<unknown>) => {
    if (now.busy) return;
    now.busy = true;
    setBusy(true);
    setError(undefined);
    await work().catch((refusal) => (now.gone ? showError(refusal) : setError(errorText(refusal))));
    now.busy = false;
    setBusy(false);
  };
  return { busy, error, send };
}
