import { useEffect, useRef } from "preact/hooks";
import { api } from "../net/api";
import { me } from "../net/me";
import type { ChatLine, ChatMessage } from "../net/wire";
import type { TableProps } from "../tables/command";
import { stored } from "../ui/stored";

export const EVERYONE = "everyone";
const MOST_MUTED = 200;

/** Ids of people, or `EVERYONE`. A mute holds at every table, and nobody is told of it. */
export const muted = stored<readonly string[]>("muted", [], Array.isArray);

export function toggleMute(id: string): void {
  const others = muted.value.filter((each) => each !== id);
  muted.value = muted.value.includes(id) ? others : [...others, id].slice(-MOST_MUTED);
}

export function isHeard({ user_id }: ChatLine): boolean {
  return user_id === me.value?.id || !muted.value.some((id) => id === user_id || id === EVERYONE);
}

/** The table's lines, and a way to add one. `onNew` is told of others' lines as they come. */
export function useChat({ table, connection }: TableProps, onNew: (line: ChatLine) => void) {
  const lines = connection.chat.value;
  const ask = async (method?: "POST", body?: object) => {
    const before = connection.chat.peek();
    const answer = await api<ChatMessage>(`/tables/${table.id}/chat`, method, body);
    // Whatever the socket has brought meanwhile is at least as new, or will be followed by more.
    if (connection.chat.peek() === before) connection.chat.value = answer.lines;
  };

  // What was said during a lost connection, or by spectators during the game, is fetched.
  const isOpen = connection.socket.state.value === "open";
  useEffect(() => {
    if (isOpen) ask().catch(() => {});
  }, [isOpen, table.status]);

  const newest = useRef<number>(undefined);
  useEffect(() => {
    if (!lines) return;
    const known = newest.current ?? Number.POSITIVE_INFINITY;
    newest.current = lines.at(-1)?.number ?? 0;
    for (const line of lines) {
      if (line.number > known && line.user_id !== me.peek()?.id && isHeard(line)) onNew(line);
    }
  }, [lines]);

  return { lines: lines ?? [], say: (text: string) => ask("POST", { text }) };
}
