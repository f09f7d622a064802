import { OFFLINE, problemText } from "../net/problem";
import type { NewCommand, TableConnection } from "../net/tableConnection";
import { toast } from "../ui/toast";
import { useOneAtATime } from "../ui/useOneAtATime";
import { command } from "./command";

/** Says so if not. Kept for later, "Start" or "Agree" would act at a moment that nobody chose. */
export function checkConnected({ socket }: TableConnection): boolean {
  const isLost = socket.state.peek() === "lost";
  if (isLost) toast(problemText(OFFLINE), "bad");
  return !isLost;
}

/** Sends a table's commands while connected, and one at a time, so that a second tap does nothing. */
export function useCommand(
  connection: TableConnection,
): [send: (message: NewCommand) => Promise<boolean>, busy: boolean] {
  const [run, busy] = useOneAtATime();
  const send = async (message: NewCommand) =>
    checkConnected(connection) && Boolean(await run(() => command(connection, message)));
  return [send, busy];
}
