import { useState } from "preact/hooks";
import { formatAgo } from "../../i18n/format";
import { api } from "../../net/api";
import { me } from "../../net/me";
import { showError } from "../../net/problem";
import { Loaded, useApi } from "../../net/useApi";
import type { PastGames } from "../../net/wire";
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
  const [{ games, before }, setKnown] = useState(first);
  const [isShort, setShort] = useState(games.length > FIRST_SHOWN);
  const older = () =>
    api<PastGames>(`${path}?before=${before}`).then(
      (page) =>
        setKnown((known) =>
          known.before === before ? { ...page, games: [...known.games, ...page.games] } : known,
        ),
      showError,
    );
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
      {(isShort || before !== null) && (
        <Button onClick={isShort ? () => setShort(false) : older}>{t("upload.older")}</Button>
      )}
    </>
  );
}
