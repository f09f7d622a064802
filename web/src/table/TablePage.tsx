import { NotFound } from "../app/NotFound";
import { t as app } from "../app/text";
import { Chat } from "../chat/Chat";
import { problemText } from "../net/problem";
import type { TableConnection } from "../net/tableConnection";
import { useTableConnection } from "../net/useTableConnection";
import type { TableView } from "../net/wire";
import { LinkButton } from "../ui/Button";
import { Page, useTitle } from "../ui/Page";
import { Loading } from "../ui/states";
import { t as common } from "../ui/text";
import { AfterGame } from "./AfterGame";
import { ConnectionBanner } from "./ConnectionBanner";
import { Game } from "./Game";
import { TableBar } from "./TableBar";
import { t } from "./text";
import { WaitingRoom } from "./WaitingRoom";
import "./table.css";

export default function TablePage({ id }: { id: string }) {
  // The key gives a rematch a fresh connection and fresh screens.
  return <Table key={id} id={id} />;
}

function Table({ id }: { id: string }) {
  const connection = useTableConnection(id);
  const table = connection.table.value;
  if (connection.socket.state.value === "refused") {
    const problem = connection.problem.value;
    return <NotFound title={problem ? problemText(problem) : undefined} />;
  }
  return (
    <>
      <ConnectionBanner connection={connection} />
      {table ? <Stage table={table} connection={connection} /> : <Loading />}
    </>
  );
}

function Stage({ table, connection }: { table: TableView; connection: TableConnection }) {
  if (table.status === "aborted") return <Aborted table={table} />;
  return (
    <>
      <Title table={table} />
      <Chat table={table} connection={connection} />
      <TableBar table={table} connection={connection} />
      {table.status === "waiting" ? (
        <WaitingRoom table={table} connection={connection} />
      ) : (
        <Game table={table} connection={connection} />
      )}
    </>
  );
}

function Aborted({ table }: { table: TableView }) {
  const how = table.view ? "aborted" : "closed";
  return (
    <Page title={t(`${how}.title`)} lead={t(`${how}.text`)}>
      {table.view ? (
        <AfterGame table={table} />
      ) : (
        <div class="cluster">
          <LinkButton kind="primary" href={table.listed ? "/lobby" : `/new/${table.game}`}>
            {t("after.new")}
          </LinkButton>
          <LinkButton href="/">{common("home")}</LinkButton>
        </div>
      )}
    </Page>
  );
}

function Title({ table }: { table: TableView }) {
  const game = app(`game.${table.game}`);
  const yourTurn = table.you !== null && !table.paused && table.waiting_on.includes(table.you);
  const isFull = table.seats.every(({ kind }) => kind === "person" || kind === "bot");
  const mayStart = table.status === "waiting" && table.is_host && isFull;
  useTitle(yourTurn || mayStart ? t(yourTurn ? "title.yourTurn" : "title.ready", { game }) : game);
  return null;
}
