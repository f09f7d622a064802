import { api } from "./api";

const PATIENCE_MS = 10_000;

/**
 * Whether the server answers over HTTP, to be asked before a socket is tried again.
 *
 * Firefox holds a new socket back for longer after each that failed, up to a minute. It does not
 * count failed requests. `/healthz` would not do: it can be 503 while games go on.
 */
export function serverAnswers(): Promise<boolean> {
  return api("/site", "GET", undefined, undefined, PATIENCE_MS).then(
    () => true,
    () => false,
  );
}
