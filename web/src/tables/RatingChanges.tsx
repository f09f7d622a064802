import { useEffect } from "preact/hooks";
import { formatSigned } from "../i18n/format";
import { usePolled } from "../net/usePolled";
import type { RatingChanges as Changes, TableView } from "../net/wire";
import { announce } from "../ui/announce";
import { seatNames } from "./names";
import { t } from "./text";

const RETRY_MS = 3000;

/** What a rated game did to each player's rating. */
export function RatingChanges({ table }: { table: TableView }) {
  // Asked for again only after a failure.
  const fetched = usePolled<Changes>(`/tables/${table.id}/ratings`, RETRY_MS, () => false);
  const changes = fetched.data?.changes ?? [];
  const names = seatNames(table.seats);
  const lines = table.seats.flatMap(({ user_id }, seat) =>
    changes
      .filter((each) => each.user_id === user_id)
      .map((each) => ({ ...each, seat, moved: each.after - each.before })),
  );
  const own = lines.find(({ seat }) => seat === table.you);
  const news =
    own && t("after.rating", { rating: `${own.after}`, change: formatSigned(own.moved) });
  useEffect(() => {
    if (news) announce(news);
  }, [news]);
  if (!lines.length) return null;
  return (
    <div class="table-ratings small">
      <span class="muted" id="new-ratings">
        {t("after.ratings")}
      </span>
      <ul class="plain-list" aria-labelledby="new-ratings">
        {lines.map(({ user_id, seat, after, moved }) => (
          <li key={user_id}>
            <a href={`/people/${user_id}?game=${table.game}`}>
              <bdi>{names[seat]}</bdi>
            </a>{" "}
            <b class="digits">{after}</b>{" "}
            <span class={`badge badge-${moved < 0 ? "bad" : "good"}`}>{formatSigned(moved)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
