import { useState } from "preact/hooks";
import { api } from "../net/api";
import { showError } from "../net/problem";
import type { PastGames } from "../net/wire";
import { useOneAtATime } from "../ui/useOneAtATime";

/** A person's games so far, from their history's `path`. `fetchOlder` is undefined once all are here. */
export function usePastGames(path: string, first: PastGames) {
  const [{ games, before }, setKnown] = useState(first);
  const [run] = useOneAtATime();
  const add = (page: PastGames) => setKnown({ ...page, games: [...games, ...page.games] });
  const older = () => run(() => api<PastGames>(`${path}?before=${before}`).then(add, showError));
  return { games, fetchOlder: before === null ? undefined : older };
}
