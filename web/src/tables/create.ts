import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { askForName, ensureUser } from "../app/name";
import { api } from "../net/api";
import { Refusal, showError } from "../net/problem";
import type { NewTable, TableLink } from "../net/wire";
import { GAMES } from "./games";

/** Opens a table and goes to it. A name is asked for only where other people will see it. */
export function useCreateTable(): [create: (table: NewTable) => Promise<void>, busy: boolean] {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const create = async (table: NewTable) => {
    setBusy(true);
    GAMES[table.game].Screen.preload();
    try {
      if (!table.seats.includes("open")) await ensureUser();
      else if (!(await askForName())) return setBusy(false);
      // It stays busy: this page is still shown while the table's loads.
      route(`/t/${(await api<TableLink>("/tables", "POST", table)).id}`);
    } catch (error) {
      showError(error);
      if (error instanceof Refusal && error.problem.code === "already_offered") {
        route(`/t/${error.problem.facts.table}`);
      }
      setBusy(false);
    }
  };
  return [create, busy];
}
