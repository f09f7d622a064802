import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { problemText } from "../net/problem";
import type { TableConnection } from "../net/tableConnection";
import { t as net } from "../net/text";
import { announce } from "../ui/announce";

export function ConnectionBanner({ connection }: { connection: TableConnection }) {
  const told = useRef<string | null>(null);
  useSignalEffect(() => {
    const loss = lossText(connection);
    // "connecting" is neither a loss nor a recovery: a frozen tab waits there.
    if (loss === told.current || (!loss && connection.socket.state.value !== "open")) return;
    announce(loss ?? net("reconnected"));
    told.current = loss;
  });
  const loss = lossText(connection);
  if (loss) return <p class="table-offline">{loss}</p>;
  return connection.stalled.value ? (
    <p class="table-offline" role="alert">
      {net("stalled")}
    </p>
  ) : null;
}

function lossText({ socket, problem }: TableConnection): string | null {
  if (socket.state.value !== "lost") return null;
  return problem.value ? problemText(problem.value) : net("reconnecting");
}
