const SHORTEST_MS = 250;
const FIRST_MS = 2000;
const LONGEST_MS = 6000;
/** Short, because a player's clock runs again as soon as the server is back. */
const PROBE_MS = 2500;

/** A wait before trying again. It is random, to keep apart the many pages that one outage cut off. */
export function backOff(failures: number): number {
  const most = Math.min(FIRST_MS * 2 ** (failures - 1), LONGEST_MS);
  return SHORTEST_MS + Math.random() * (most - SHORTEST_MS);
}

/** A wait between probes of a server that is away. */
export function probeWait(): number {
  return PROBE_MS * (0.2 + 0.8 * Math.random());
}
