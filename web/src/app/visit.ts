import { loadMe } from "../net/me";
import { loadSite } from "../status/site";

const RETRY_MS = 5000;

/** Asks what the site offers and who this browser is, which another tab may change by signing in. */
export function startVisit(): void {
  const untilAnswered = (load: () => Promise<unknown>) =>
    load().catch(() => setTimeout(untilAnswered, RETRY_MS, load));
  void untilAnswered(loadMe);
  void untilAnswered(loadSite);
  document.addEventListener("visibilitychange", () => document.hidden || loadMe().catch(() => {}));
}
