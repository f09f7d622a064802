import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../net/api";
import { stream } from "../net/stream";
import type { Findings, ListedPosition, NewPosition, NewSearch, SearchNews } from "../net/wire";
import { describeMove } from "../study/moves";
import { announce } from "../ui/announce";
import { t } from "./text";

/** Typing must rest this long before the plays are listed. */
const REST_MS = 300;

export const listPlays = (asked: NewPosition) =>
  api<ListedPosition>("/analysis/plays", "POST", asked);

export interface Listing {
  /** The last that arrived, which is for an earlier position unless `fresh`. */
  listed: ListedPosition;
  fresh: boolean;
  error?: unknown;
  reload: () => void;
}

export function useListing(first: ListedPosition, asked: NewPosition): Listing {
  const key = JSON.stringify(asked);
  const [state, setState] = useState({ key, listed: first, error: undefined as unknown });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (state.key === key && !state.error) return;
    let wanted = true;
    const ask = () =>
      listPlays(asked).then(
        (listed) => wanted && setState({ key, listed, error: undefined }),
        (error) => wanted && setState((old) => ({ ...old, key, error })),
      );
    const timer = setTimeout(ask, REST_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, attempt]);
  const error = state.key === key ? state.error : undefined;
  const fresh = state.key === key && !error;
  return { listed: state.listed, fresh, error, reload: () => setAttempt(attempt + 1) };
}

export interface Search {
  how: NewSearch["how"];
  running: boolean;
  findings?: Findings | null;
  error?: unknown;
}

export interface Searcher {
  search?: Search;
  start: (how: Search["how"]) => void;
  stop: () => void;
  clear: () => void;
}

/** A simulation or solution, which ends with any change of position. */
export function useSearch(cgp: string, words: string): Searcher {
  const [search, setSearch] = useState<Search>();
  const cancel = useRef(() => {});
  const clear = () => {
    cancel.current();
    setSearch(undefined);
  };
  useEffect(() => clear, [cgp, words]);
  const start = (how: Search["how"]) => {
    let findings: Findings | null = null;
    cancel.current();
    setSearch({ how, running: true });
    cancel.current = stream<SearchNews>(
      "/analysis/search",
      { how, cgp, words },
      {
        news: (news) => {
          findings = news.findings;
          setSearch({ how, running: true, findings });
        },
        end: (error) => {
          setSearch({ how, running: false, findings, error });
          const best = findings?.moves[0];
          if (best && !error) announce(t("best", { move: describeMove(best) }));
        },
      },
    );
  };
  const stop = () => {
    cancel.current();
    setSearch((old) => (old?.findings ? { ...old, running: false } : undefined));
  };
  return { search, start, stop, clear };
}
