import { socketUrl } from "./api";
import { OFFLINE, Refusal } from "./problem";
import type { Problem } from "./wire";

/** The server says "alive" every ten seconds, even while the work waits its turn. */
const SILENCE_MS = 45_000;

type Message<News> = { news: News } | { alive: true } | { problem: Problem | null };

interface Listener<News> {
  news: (news: News) => void;
  /** Called once, with the refusal if the work did not finish. Not after `stop`. */
  end: (error?: Refusal) => void;
}

/** Follows long work at `/api` + `path`. Gives `stop`, which makes the server drop it. */
export function stream<News>(path: string, request: unknown, listener: Listener<News>): () => void {
  const socket = new WebSocket(socketUrl(path));
  const watching = new AbortController();
  const stop = () => {
    clearTimeout(silence);
    socket.onmessage = socket.onclose = null;
    socket.close();
    watching.abort();
  };
  const finish = (problem: Problem | null) => {
    stop();
    listener.end(problem ? new Refusal(problem) : undefined);
  };
  const cut = () => finish(OFFLINE);
  let silence = setTimeout(cut, SILENCE_MS);
  socket.onopen = () => request && socket.send(JSON.stringify(request));
  socket.onmessage = ({ data }) => {
    clearTimeout(silence);
    silence = setTimeout(cut, SILENCE_MS);
    const message: Message<News> = JSON.parse(data);
    if ("news" in message) listener.news(message.news);
    else if ("problem" in message) finish(message.problem);
  };
  socket.onclose = cut;
  // A browser may keep a page that was left or frozen, sockets and all.
  addEventListener("pagehide", cut, { signal: watching.signal });
  document.addEventListener("freeze", cut, { signal: watching.signal });
  return stop;
}
