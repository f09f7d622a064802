import { t as app } from "../app/text";
import type { TableView } from "../net/wire";
import { Button, LinkButton } from "../ui/Button";
import { isWithOthers } from "./names";
import { RatingChanges } from "./RatingChanges";
import { t } from "./text";
import { useNextGame } from "./useNextGame";

/** The ways on from a game that is over. */
export function AfterGame({ table }: { table: TableView }) {
  const { next, offer, busy, goOn } = useNextGame(table);
  const otherGame = table.game === "scrabble" ? "dabble" : "scrabble";
  const review = reviewOf(table);
  const mayOffer = table.you !== null && !next;
  const isGroup = mayOffer && isWithOthers(table);
  const same = isGroup ? `?after=${table.id}` : "";
  return (
    <div class="table-after">
      {table.rated && table.status === "finished" && <RatingChanges table={table} />}
      {review && (
        <LinkButton
          class="table-review"
          kind={offer ? "plain" : "primary"}
          icon="chart"
          href={review}
        >
          {t("after.review")}
        </LinkButton>
      )}
      {(mayOffer || offer) && (
        <Button
          kind={offer || !review ? "primary" : "plain"}
          icon={next?.game === otherGame ? "play" : "swap"}
          disabled={busy}
          onClick={goOn}
        >
          {offer?.accept ?? t("after.rematch")}
        </Button>
      )}
      {next && !offer && (
        <LinkButton icon="play" href={`/t/${next.id}`}>
          {t("after.next")}
        </LinkButton>
      )}
      <LinkButton href={table.listed ? "/lobby" : `/new/${table.game}${same}`} icon="plus">
        {t("after.new")}
      </LinkButton>
      {isGroup && (
        <LinkButton href={`/new/${otherGame}${same}`} icon="people">
          {t("after.other", { game: app(`game.${otherGame}`) })}
        </LinkButton>
      )}
    </div>
  );
}

function reviewOf(table: TableView): string | null {
  if (table.status !== "finished") return null;
  if (table.game === "scrabble") return `/review/t/${table.id}`;
  return table.view?.race.length ? `/dabble/review/${table.id}` : null;
}
