import { useEffect, useMemo } from "preact/hooks";
import { TableConnection } from "./tableConnection";

/** Open for as long as the component is shown. */
export function useTableConnection(id: string): TableConnection {
  const connection = useMemo(() => new TableConnection(id), [id]);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}
