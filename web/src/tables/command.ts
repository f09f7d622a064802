import { askForName } from "../app/name";
import { problemText, showError } from "../net/problem";
import type { NewCommand, TableConnection } from "../net/tableConnection";
import type { TableView } from "../net/wire";
import { toast } from "../ui/toast";

export interface TableProps {
  table: TableView;
  connection: TableConnection;
}

/** Asks a visitor for a name, if they have none. False means that they backed out. */
export async function introduce(): Promise<boolean> {
  return Boolean(await askForName().catch(showError));
}

/** Sends a command, and shows its refusal. */
export async function command(connection: TableConnection, message: NewCommand): Promise<boolean> {
  const problem = await connection.request(message);
  if (problem) toast(problemText(problem), "bad");
  return !problem;
}
