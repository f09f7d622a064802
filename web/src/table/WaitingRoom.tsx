import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t as app } from "../app/text";
import { me } from "../net/me";
import { useApi } from "../net/useApi";
import type { SeatView, SiteInfo, TableView } from "../net/wire";
import { Avatar } from "../ui/Avatar";
import { announce } from "../ui/announce";
import { Button } from "../ui/Button";
import { Heading } from "../ui/Page";
import { playSound } from "../ui/sound";
import { command, introduce, type TableProps } from "./command";
import { GAMES } from "./games";
import { Handicaps, handicapsOf } from "./handicaps";
import { levelName, seatNames } from "./names";
import { ShareLink } from "./Share";
import { Terms } from "./Terms";
import { t } from "./text";

export function WaitingRoom({ table, connection }: TableProps) {
  useEffect(() => GAMES[table.game].Screen.preload(), []);
  useArrivals(table.seats);
  const hasRoom = table.seats.some(({ kind }) => kind === "open" || kind === "reserved");
  return (
    <div class="page page-wide waiting">
      <div class="page-head">
        <Heading>{t("room.title", { game: app(`game.${table.game}`) })}</Heading>
        <Terms table={table} />
      </div>
      <section class="card stack" aria-label={t("room.seats")}>
        <ol class="plain-list waiting-seats">
          {table.seats.map((_, seat) => (
            <Seat key={seat} table={table} connection={connection} seat={seat} />
          ))}
        </ol>
        <NextStep table={table} connection={connection} />
      </section>
      {table.you !== null && hasRoom && (
        <section class="card stack">
          <h2>{t("room.invite")}</h2>
          <ShareLink table={table} label={t("share.invite")} withCode />
        </section>
      )}
    </div>
  );
}

function useArrivals(seats: readonly SeatView[]): void {
  const before = useRef(seats);
  useEffect(() => {
    for (const [index, { kind, name }] of seats.entries()) {
      if (kind !== "person" || before.current[index]?.kind === "person") continue;
      announce(t("room.arrived", { name: name ?? "" }));
      playSound("turn");
    }
    before.current = seats;
  }, [seats]);
}

async function join({ connection }: TableProps, seat: number | null): Promise<void> {
  if (await introduce(connection)) await command(connection, { type: "join", seat });
}

/** Whether the open seats differ, so that "any seat" might be the one set up for a child. */
function mustPickSeat(table: TableView): boolean {
  const kinds = table.seats.flatMap(({ kind }, seat) =>
    kind === "open" ? handicapsOf(table, seat).join() : [],
  );
  return new Set(kinds).size > 1;
}

/** A guest who sat down in the wrong place may move, where that changes anything. */
function maySitAt(table: TableView, seat: number): boolean {
  if (table.seats[seat]?.kind !== "open") return false;
  if (table.you === null) return mustPickSeat(table);
  const differs = handicapsOf(table, seat).join() !== handicapsOf(table, table.you).join();
  return differs && !table.is_host;
}

function Seat(props: TableProps & { seat: number }) {
  const { table, connection, seat } = props;
  const kind = table.seats[seat]?.kind;
  const name = seatNames(table.seats)[seat] ?? "";
  return (
    <li class="waiting-seat">
      {kind === "open" ? (
        <span class="waiting-empty" />
      ) : (
        <Avatar seat={seat} name={name} bot={kind === "bot"} />
      )}
      <span class="cluster">
        <b class={kind === "open" ? "muted" : undefined}>{name}</b>
        {seat === table.you && <span class="badge badge-accent">{t("room.you")}</span>}
        {kind === "reserved" && <span class="badge">{t("room.reserved")}</span>}
        <Handicaps table={table} seat={seat} />
      </span>
      {table.is_host && (kind === "open" || kind === "bot") && <SeatFiller {...props} />}
      {table.is_host && kind === "person" && seat !== table.you && (
        <Button
          kind="quiet"
          icon="close"
          label={t("room.remove", { name })}
          onClick={() => command(connection, { type: "set_seat", seat, level: null })}
        />
      )}
      {maySitAt(table, seat) && (
        <Button
          size="small"
          kind={table.you === null ? "primary" : "plain"}
          aria-label={[t("room.sitAt", { seat: seat + 1 }), ...handicapsOf(table, seat)].join(", ")}
          onClick={() => join(props, seat)}
        >
          {t("room.sit")}
        </Button>
      )}
    </li>
  );
}

function SeatFiller({ table, connection, seat }: TableProps & { seat: number }) {
  const levels = useApi<SiteInfo>("/site").data?.levels[table.game] ?? [];
  const current = table.seats[seat];
  const level = current?.kind === "bot" ? current.name : null;
  return (
    <select
      class="input waiting-filler"
      aria-label={t("room.seat", { seat: seat + 1 })}
      onChange={(event) =>
        command(connection, { type: "set_seat", seat, level: event.currentTarget.value || null })
      }
    >
      <option value="" selected={level === null}>
        {t("room.friend")}
      </option>
      {levels.map((name) => (
        <option key={name} value={name} selected={name === level}>
          {app("seat.bot", { level: levelName(name) })}
        </option>
      ))}
    </select>
  );
}

function NextStep(props: TableProps) {
  const { table, connection } = props;
  const { route } = useLocation();
  const count = (...kinds: SeatView["kind"][]) =>
    table.seats.filter(({ kind }) => kinds.includes(kind)).length;
  if (table.you === null) {
    const mine = table.seats.some(
      ({ kind, user_id }) => kind === "reserved" && user_id === me.value?.id,
    );
    if (!mine && mustPickSeat(table)) return <p class="muted">{t("room.pick")}</p>;
    return count("open") || mine ? (
      <Button kind="primary" size="large" onClick={() => join(props, null)}>
        {t("room.join")}
      </Button>
    ) : (
      <p class="muted">{t("room.full")}</p>
    );
  }
  const players = count("person", "bot");
  const leave = async () => (await command(connection, { type: "leave" })) && route("/");
  const status = () => {
    if (count("reserved")) return t("room.invited");
    if (!table.is_host) return t("room.guest");
    if (players < 2) return t("room.alone");
    return t(count("open") ? "room.some" : "room.all");
  };
  return (
    <>
      <p class="muted" role="status">
        {status()}
      </p>
      <div class="waiting-actions">
        {table.is_host && (
          <Button
            kind="primary"
            size="large"
            icon="play"
            disabled={players < 2}
            onClick={() => command(connection, { type: "start" })}
          >
            {t("room.start")}
          </Button>
        )}
        <Button kind="quiet" onClick={leave}>
          {t(table.is_host ? "room.close" : "room.leave")}
        </Button>
      </div>
    </>
  );
}
