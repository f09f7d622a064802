import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { OFFLINE, Refusal } from "./problem";
import { stream } from "./stream";

class FakeSocket {
  static last: FakeSocket;
  onmessage: ((event: { data: string }) => void) | null = null;
  close = vi.fn();

  constructor() {
    FakeSocket.last = this;
  }
}

const says = (message: object) => FakeSocket.last.onmessage?.({ data: JSON.stringify(message) });
const listener = { news: vi.fn(), end: vi.fn() };
let stop: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", vi.fn());
  vi.stubGlobal("location", { origin: "http://tilehouse.test" });
  stop = stream("/analysis/search", null, listener);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a stream that falls silent ends as offline", () => {
  says({ news: 1 });
  vi.advanceTimersByTime(60_000);
  expect(listener.end.mock.calls).toEqual([[new Refusal(OFFLINE)]]);
  expect(FakeSocket.last.close).toHaveBeenCalled();
});

test("signs of life keep a queued stream open, and are not news", () => {
  for (let beat = 0; beat < 30; beat++) {
    vi.advanceTimersByTime(10_000);
    says({ alive: true });
  }
  says({ news: 1 });
  says({ problem: null });
  vi.advanceTimersByTime(60_000);
  expect(listener.news.mock.calls).toEqual([[1]]);
  expect(listener.end.mock.calls).toEqual([[undefined]]);
});

test("a stopped stream says nothing more", () => {
  stop();
  vi.advanceTimersByTime(60_000);
  expect(listener.end).not.toHaveBeenCalled();
});
