const CHECK_MS = 2000;
const SLEPT_MS = 10_000;

interface Listener {
  /** The page is about to stop running: it was left, or the browser is freezing its tab. */
  onSuspend: () => void;
  onResume: () => void;
  /** It is in sight again, or back on a network, or its device has slept. */
  onWake: () => void;
  onOffline: () => void;
}

/** Reports whatever may have broken a connection without closing it, until `signal` aborts. */
export function watchPage(listener: Listener, signal: AbortSignal): void {
  const wake = () => document.hidden || listener.onWake();
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", listener.onOffline, { signal });
  addEventListener("pagehide", listener.onSuspend, { signal });
  addEventListener("pageshow", listener.onResume, { signal });
  document.addEventListener("freeze", listener.onSuspend, { signal });
  document.addEventListener("resume", listener.onResume, { signal });

  // Sleep sends no event, and on most systems it stops `performance.now()`. The date goes on.
  let last = Date.now();
  const checking = setInterval(() => {
    if (Date.now() - last > SLEPT_MS) wake();
    last = Date.now();
  }, CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(checking));
}
