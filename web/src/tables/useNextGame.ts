import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t as app } from "../app/text";
import { api } from "../net/api";
import { showError } from "../net/problem";
import { TableConnection } from "../net/tableConnection";
import type { TableLink, TableView } from "../net/wire";
import { announce } from "../ui/announce";
import { isInvited } from "./names";
import { isSameAgain } from "./tableTerms";
import { t } from "./text";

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

/** Follows the next table until it starts or is closed. This page does not count as being there. */
function useNextTable({ rematch, you }: TableView): TableView | undefined {
  const id = you === null ? null : rematch;
  const [next, setNext] = useState<TableView | null>(null);
  useEffect(() => {
    if (id === null) return;
    const connection = new TableConnection(id, "?present=false");
    connection.table.subscribe((table) => {
      setNext(table);
      if (table && table.status !== "waiting") connection.close();
    });
    return () => connection.close();
  }, [id]);
  return next?.id === id && next.status !== "aborted" ? next : undefined;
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
