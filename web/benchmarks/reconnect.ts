/**
 * What `LiveSocket`'s own waits gain over the back-off that partysocket has built in.
 *
 * 100 pages run on fake sockets and fake time, so the figures are the same on any machine.
 */

import ReconnectingWebSocket from "partysocket/ws";
import { test, vi } from "vitest";
import { LiveSocket } from "../src/net/liveSocket";
import { FakeSocket, fakeBrowser, restoreBrowser, seeded } from "../src/net/testing";

const PAGES = 100;
const STEP_MS = 100;
const SILENCE_MS = 8000;

/** Each opens a page's socket, and gives the function that sends a move on it. */
const WAYS: Record<string, () => () => void> = {
  LiveSocket() {
    const nothing = () => {};
    const socket = new LiveSocket("/", { onOpen: nothing, onMessage: nothing, onHeartbeat: nothing });
    return () => socket.send({});
  },
  // As near to the same as its options allow: each page draws its first wait.
  partysocket() {
    const socket = new ReconnectingWebSocket("ws://tilehouse.test", [], {
      minReconnectionDelay: 250 + 1750 * Math.random(),
      maxReconnectionDelay: 6000,
      reconnectionDelayGrowFactor: 2,
    });
    addEventListener("online", () => socket.reconnect());
    return () => setTimeout(() => socket.reconnect(), SILENCE_MS);
  },
};

let opened: FakeSocket[] = [];

function setReachable(ok: boolean): void {
  vi.stubGlobal("fetch", async () => ({ ok, json: async () => ({}) }));
}

/** How many sockets were tried in each step. Each is opened, or else fails. */
async function attempts(milliseconds: number, isReachable: boolean): Promise<number[]> {
  setReachable(isReachable);
  const counts = [];
  for (let time = 0; time < milliseconds; time += STEP_MS) {
    await vi.advanceTimersByTimeAsync(STEP_MS);
    const tried = FakeSocket.all.splice(0);
    counts.push(tried.length);
    for (const socket of tried) {
      if (!isReachable) socket.ends(1006);
      else if (socket.readyState === 0) {
        socket.readyState = 1;
        socket.dispatchEvent(new Event("open"));
        opened.push(socket);
      }
    }
  }
  return counts;
}

test.each(Object.entries(WAYS))("%s", async (name, open) => {
  fakeBrowser();
  vi.spyOn(Math, "random").mockImplementation(seeded(1));
  const senders = Array.from({ length: PAGES }, open);
  await attempts(6000, true);

  opened = [];
  for (const send of senders) send();
  const burst = Math.max(...(await attempts(16_000, true)));

  for (const socket of opened) socket.ends(1006);
  await attempts(30_000, false);
  setReachable(true);
  document.dispatchEvent(new Event("online"));
  const back = await attempts(7000, true);
  const mean = back.reduce((sum, count, step) => sum + count * (step + 1) * STEP_MS, 0) / PAGES;

  console.log(`${name}: ${burst} sockets in ${STEP_MS} ms after a stall; back in ${mean} ms`);
  restoreBrowser();
});
