import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t as app } from "../app/text";
import { api } from "../net/api";
import { showError } from "../net/problem";
import { usePolled } from "../net/usePolled";
import type { TableLink, TableMessage, TableView } from "../net/wire";
import { announce } from "../ui/announce";
import { Button, LinkButton } from "../ui/Button";
import { isInvited } from "./names";
import { RatingChanges } from "./RatingChanges";
import { t } from "./text";

const REFRESH_MS = 2000;

/** The ways on from a game that is over. */
export function AfterGame({ table }: { table: TableView }) {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const found = useNextTable(table);
  // The table that this player is just opening is no offer to them.
  const next = busy ? undefined : found;
  const isOffered = next?.status === "waiting" && next.you === null && hasRoomForMe(next);
  const otherGame = table.game === "scrabble" ? "dabble" : "scrabble";
  const other = { game: app(`game.${otherGame}`) };
  const isOther = next?.game === otherGame;
  useEffect(() => {
    if (isOffered) announce(isOther ? t("after.offeredOther", other) : t("after.offered"));
  }, [isOffered]);
  const rematch = async () => {
    setBusy(true);
    try {
      route(`/t/${(await api<TableLink>(`/tables/${table.id}/rematch`, "POST")).id}`);
    } catch (error) {
      showError(error);
      setBusy(false);
    }
  };
  const review = reviewOf(table);
  const mayOffer = table.you !== null && !next;
  const isGroup = mayOffer && table.seats.filter(({ user_id }) => user_id).length > 1;
  const same = isGroup ? `?after=${table.id}` : "";
  return (
    <div class="table-after">
      {table.rated && table.status === "finished" && <RatingChanges table={table} />}
      {review && (
        <LinkButton
          class="table-review"
          kind={isOffered ? "plain" : "primary"}
          icon="chart"
          href={review}
        >
          {t("after.review")}
        </LinkButton>
      )}
      {(mayOffer || isOffered) && (
        <Button
          kind={isOffered || !review ? "primary" : "plain"}
          icon={isOther ? "play" : "swap"}
          disabled={busy}
          onClick={rematch}
        >
          {isOther
            ? t("after.acceptOther", other)
            : t(isOffered ? "after.accept" : "after.rematch")}
        </Button>
      )}
      {next && !isOffered && (
        <LinkButton icon="play" href={`/t/${next.id}`}>
          {t("after.next")}
        </LinkButton>
      )}
      <LinkButton href={table.listed ? "/lobby" : `/new/${table.game}${same}`} icon="plus">
        {t("after.new")}
      </LinkButton>
      {isGroup && (
        <LinkButton href={`/new/${otherGame}${same}`} icon="people">
          {t("after.other", other)}
        </LinkButton>
      )}
    </div>
  );
}

/** The table that one of the players has opened for the next game, unless it has been closed. */
function useNextTable({ rematch, you }: TableView): TableView | undefined {
  const path = rematch !== null && you !== null ? `/tables/${rematch}` : null;
  const mayChange = ({ table }: TableMessage) => table.status === "waiting";
  const next = usePolled(path, REFRESH_MS, mayChange).data?.table;
  return next?.status === "aborted" ? undefined : next;
}

function hasRoomForMe({ seats }: TableView): boolean {
  return seats.some((seat) => seat.kind === "open" || isInvited(seat));
}

function reviewOf(table: TableView): string | null {
  if (table.status !== "finished") return null;
  if (table.game === "scrabble") return `/review/t/${table.id}`;
  return table.view?.race.length ? `/dabble/review/${table.id}` : null;
}
