import { useRef, useState } from "preact/hooks";
import { OFFLINE, problemText } from "../net/problem";
import type { NewCommand, TableConnection } from "../net/tableConnection";
import { toast } from "../ui/toast";
import { command } from "./command";

/**
 * Sends a table's commands one at a time, so that a second tap does nothing.
 *
 * With no connection it says so. Kept for later, "Start" or "Agree" would take effect at a moment
 * that nobody chose.
 */
export function useCommand(
  connection: TableConnection,
): [send: (message: NewCommand) => Promise<boolean>, busy: boolean] {
  const [busy, setBusy] = useState(false);
  const isSending = useRef(false);
  const send = async (message: NewCommand) => {
    if (isSending.current) return false;
    if (connection.socket.state.peek() === "lost") {
      toast(problemText(OFFLINE), "bad");
      return false;
    }
    isSending.current = true;
    setBusy(true);
    const isTaken = await command(connection, message);
    isSending.current = false;
    setBusy(false);
    return isTaken;
  };
  return [send, busy];
}
