import { loadMe, me } from "../net/me";

const RETRY_MS = 5000;

/** Finds out who this browser is, and again whenever another tab may have signed in or out. */
export function watchVisitor(): void {
  const check = () => loadMe().catch(() => {});
  const untilKnown = async () => {
    await check();
    if (me.peek() === undefined) setTimeout(untilKnown, RETRY_MS);
  };
  void untilKnown();
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
