import { useState } from "preact/hooks";
import { me } from "../net/me";
import { errorText } from "../net/problem";
import type { Fetched } from "../net/useApi";
import type { TableList, TableSummary } from "../net/wire";
import { Button, LinkButton } from "../ui/Button";
import { ErrorState } from "../ui/states";
import { GameLine } from "./GameLine";
import { t } from "./text";

const SHOWN_AT_FIRST = 4;

function isOverFor({ status, you, departed }: TableSummary): boolean {
  return status === "finished" || status === "aborted" || (you !== null && departed.includes(you));
}

export function MyGames({ tables, finished }: { tables: Fetched<TableList>; finished: boolean }) {
  const [all, setAll] = useState(false);
  if (tables.error && !tables.data && !finished) {
    return <ErrorState text={errorText(tables.error)} onRetry={tables.reload} />;
  }
  const listed = (tables.data?.tables ?? [])
    .filter((table) => isOverFor(table) === finished)
    .toSorted((a, b) => Number(b.your_turn) - Number(a.your_turn));
  if (!listed.length) return null;
  return (
    <section class="stack my-games">
      <h2>{t(finished ? "games.finished" : "games.running")}</h2>
      {Boolean(tables.error) && !finished && (
        <p class="small muted" role="status">
          {errorText(tables.error)}
        </p>
      )}
      <ul class="plain-list">
        {listed.slice(0, all ? undefined : SHOWN_AT_FIRST).map((table) => (
          <li key={table.id}>
            <GameLine table={table} />
          </li>
        ))}
      </ul>
      {finished && (
        <LinkButton
          kind="quiet"
          size="small"
          href={`/people/${me.value?.id}?game=${listed[0]?.game}`}
        >
          {t("games.history")}
        </LinkButton>
      )}
      {!finished && listed.length > SHOWN_AT_FIRST && (
        <Button kind="quiet" size="small" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t("games.fewer") : t("games.all", { count: listed.length })}
        </Button>
      )}
    </section>
  );
}
