import { useEffect } from "preact/hooks";
import { type Fetched, useApi } from "./useApi";

/** As `useApi`, and kept fresh while the page is in sight and the data `mayChange`. */
export function usePolled<T>(
  path: string | null,
  milliseconds: number,
  mayChange: (data: T) => boolean = () => true,
): Fetched<T> {
  const fetched = useApi<T>(path);
  const { data, error, reload } = fetched;
  // Counted from each answer, so that a slow one is not overtaken by the next request.
  useEffect(() => {
    if (data === undefined || mayChange(data)) return askLater(reload, milliseconds);
  }, [data, error]);
  return fetched;
}

/** Asks after a wait, or when a hidden page comes back. Gives the function that cancels it. */
export function askLater(ask: () => void, milliseconds: number): () => void {
  const askIfShown = () => document.hidden || ask();
  const timer = setTimeout(askIfShown, milliseconds);
  document.addEventListener("visibilitychange", askIfShown);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", askIfShown);
  };
}
