import { useState } from "preact/hooks";
import { formatAgo } from "../i18n/format";
import { api } from "../net/api";
import { showError } from "../net/problem";
import { Loaded, useApi } from "../net/useApi";
import type { TableList, Upload, UploadList } from "../net/wire";
import { seatNames } from "../table/names";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { t } from "./text";
import { UploadForm } from "./UploadForm";
import "./upload.css";

export default function UploadPage() {
  return (
    <Page title={t("upload.title")} lead={t("upload.lead")}>
      <PlayedHere />
      <UploadForm />
      <Uploads />
    </Page>
  );
}

function PlayedHere() {
  const tables = useApi<TableList>("/tables");
  return (
    <section class="card stack">
      <h2>{t("upload.played")}</h2>
      <Loaded from={tables}>
        {({ tables: all }) => {
          const games = all.filter(
            ({ game, status }) => game === "scrabble" && status === "finished",
          );
          if (games.length === 0) return <p class="muted">{t("upload.nonePlayed")}</p>;
          return (
            <ul class="plain-list game-links">
              {games.slice(0, 5).map(({ id, seats, created, outcome }) => (
                <li key={id}>
                  <GameLink
                    href={`/review/t/${id}`}
                    name={scoreLine(seatNames(seats), outcome?.scores ?? [])}
                    detail={formatAgo(created)}
                  />
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
    </section>
  );
}

function Uploads() {
  const { data, reload } = useApi<UploadList>("/uploads");
  const [doomed, setDoomed] = useState<Upload>();
  if (!data?.uploads.length) return null;
  return (
    <section class="card stack">
      <h2>{t("upload.yours")}</h2>
      <ul class="plain-list game-links">
        {data.uploads.map((upload) => {
          const { names, totals, title } = upload.heading;
          const name = scoreLine(names, totals);
          const detail = [title, formatAgo(upload.created)].filter(Boolean).join(" · ");
          return (
            <li key={upload.id}>
              <GameLink href={`/review/u/${upload.id}`} name={name} detail={detail} />
              <Button
                kind="quiet"
                icon="close"
                label={t("upload.deleteOne", { game: name })}
                onClick={() => setDoomed(upload)}
              />
            </li>
          );
        })}
      </ul>
      {doomed && (
        <Confirm
          danger
          title={t("upload.deleteTitle")}
          confirm={t("upload.delete")}
          onClose={() => setDoomed(undefined)}
          onConfirm={() => api(`/uploads/${doomed.id}`, "DELETE").then(reload, showError)}
        >
          <p>{t("upload.deleteText")}</p>
        </Confirm>
      )}
    </section>
  );
}

function GameLink({ href, name, detail }: { href: string; name: string; detail: string }) {
  return (
    <a href={href}>
      <Icon name="chart" />
      <b>{name}</b>
      <span class="small muted">{detail}</span>
    </a>
  );
}

function scoreLine(names: readonly string[], scores: readonly number[]): string {
  return names.map((name, player) => `${name}\u00a0${scores[player] ?? ""}`).join(" · ");
}
