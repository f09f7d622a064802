import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Loading } from "../ui/states";
import { api } from "./api";
import { Failure } from "./Failure";

export interface Fetched<T> {
  data?: T;
  error?: unknown;
  /** Fetches again, and keeps the old data until the new arrives. */
  reload: () => void;
}

/** Gets `/api` + `path`, again whenever the path changes. A null path fetches nothing. */
export function useApi<T>(path: string | null, patience?: number): Fetched<T> {
  const [state, setState] = useState<{ path: string; data?: T; error?: unknown }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    const leaving = new AbortController();
    api<T>(path, "GET", undefined, leaving, patience).then(
      (data) => wanted && setState({ path, data }),
      (error) => wanted && setState((old) => ({ ...(old?.path === path && old), path, error })),
    );
    return () => {
      wanted = false;
      // The server drops long work that nobody waits for.
      leaving.abort();
    };
  }, [path, attempt]);
  const current = state?.path === path ? state : undefined;
  return { data: current?.data, error: current?.error, reload: () => setAttempt((n) => n + 1) };
}

/** Draws the loading and error states of a fetch, and then its data. */
export function Loaded<T>({
  from,
  label,
  children,
}: {
  from: Fetched<T>;
  /** Says what the wait is for. */
  label?: string;
  children: (data: T) => ComponentChildren;
}) {
  if (from.data !== undefined) return <>{children(from.data)}</>;
  return from.error ? (
    <Failure error={from.error} onRetry={from.reload} />
  ) : (
    <Loading label={label} />
  );
}
