import { useState } from "preact/hooks";
import { formatAgo } from "../../i18n/format";
import { me } from "../../net/me";
import { Loaded, useApi } from "../../net/useApi";
import type { PastGames } from "../../net/wire";
import { t as ratings } from "../../ratings/text";
import { usePastGames } from "../../ratings/usePastGames";
import { seatNames } from "../../tables/names";
import { Button } from "../../ui/Button";
import { GameLink, scoreLine } from "./GameLink";
import { t } from "./text";

/** So that the form below is in reach on a phone. */
const FIRST_SHOWN = 5;

export function PlayedHere() {
  const path = me.value ? `/people/${me.value.id}/scrabble/history` : null;
  const first = useApi<PastGames>(path && `${path}?before=${Number.MAX_SAFE_INTEGER}`);
  const none = <p class="muted">{t("upload.nonePlayed")}</p>;
  return (
    <section class="card stack">
      <h2>{t("upload.played")}</h2>
      {path ? (
        <Loaded from={first}>
          {(page) => (page.games.length ? <Games key={path} path={path} first={page} /> : none)}
        </Loaded>
      ) : (
        me.value === null && none
      )}
    </section>
  );
}

function Games({ path, first }: { path: string; first: PastGames }) {
  const { games, fetchOlder } = usePastGames(path, first);
  const [isShort, setShort] = useState(games.length > FIRST_SHOWN);
  return (
    <>
      <ul class="plain-list game-links">
        {games.slice(0, isShort ? FIRST_SHOWN : undefined).map(({ table, finished }) => (
          <li key={table.id}>
            <GameLink
              href={`/review/t/${table.id}`}
              name={scoreLine(seatNames(table.seats), table.outcome?.scores ?? [])}
              detail={formatAgo(finished)}
            />
          </li>
        ))}
      </ul>
      {(isShort || fetchOlder) && (
        <Button onClick={isShort ? () => setShort(false) : fetchOlder}>
          {ratings("history.more")}
        </Button>
      )}
    </>
  );
}
