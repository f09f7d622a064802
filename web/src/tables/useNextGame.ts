import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t as app } from "../app/text";
import { api } from "../net/api";
import { showError } from "../net/problem";
import { usePolled } from "../net/usePolled";
import type { TableLink, TableMessage, TableView } from "../net/wire";
import { announce } from "../ui/announce";
import { isInvited } from "./names";
import { isSameAgain } from "./tableTerms";
import { t } from "./text";

const REFRESH_MS = 2000;
/** The next table is named a moment before it exists. */
const FIRST_REFRESH_MS = 250;

export interface NextGame {
  /** The table that one of the players has opened, unless it has been closed. */
  next?: TableView;
  /** When that has a seat for this player: what to tell them, and whether anything differs. */
  offer?: { text: string; isSameAgain: boolean };
  busy: boolean;
  /** Accepts the offer, or asks for a rematch where there is none. It takes no other terms. */
  goOn: () => Promise<void>;
}

/** What follows a game that is over. An offer is announced as it comes. */
export function useNextGame(table: TableView): NextGame {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const found = useNextTable(table);
  // The table that this player is just opening is no offer to them.
  const next = busy ? undefined : found;
  const offer = next && hasRoomForMe(next) ? offerOf(table, next) : undefined;
  useEffect(() => {
    if (offer) announce(offer.text);
  }, [offer && next?.id]);
  const goOn = async () => {
    setBusy(true);
    try {
      const path = `/tables/${table.id}/rematch?shown=${(offer && next?.id) ?? table.id}`;
      route(`/t/${(await api<TableLink>(path, "POST")).id}`);
    } catch (error) {
      showError(error);
      setBusy(false);
    }
  };
  return { next, offer, busy, goOn };
}

function useNextTable({ rematch, you }: TableView): TableView | undefined {
  const path = rematch !== null && you !== null ? `/tables/${rematch}` : null;
  const namedAt = useMemo(() => performance.now(), [path]);
  const wait = performance.now() - namedAt < REFRESH_MS ? FIRST_REFRESH_MS : REFRESH_MS;
  const mayChange = ({ table }: TableMessage) => table.status === "waiting";
  const next = usePolled(path, wait, mayChange).data?.table;
  return next?.status === "aborted" ? undefined : next;
}

function hasRoomForMe({ status, you, seats }: TableView): boolean {
  const isFree = seats.some((seat) => seat.kind === "open" || isInvited(seat));
  return status === "waiting" && you === null && isFree;
}

function offerOf(table: TableView, next: TableView): NextGame["offer"] {
  if (isSameAgain(table, next)) return { text: t("after.offered"), isSameAgain: true };
  const key = next.game === table.game ? "after.offeredChanged" : "after.offeredOther";
  return { text: t(key, { game: app(`game.${next.game}`) }), isSameAgain: false };
}
