import { useState } from "preact/hooks";
import { formatAgo } from "../../i18n/format";
import { api } from "../../net/api";
import { Failure } from "../../net/Failure";
import { showError } from "../../net/problem";
import { useApi } from "../../net/useApi";
import type { Upload, UploadList } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Page } from "../../ui/Page";
import { GameLink, scoreLine } from "./GameLink";
import { PlayedHere } from "./PlayedHere";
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

function Uploads() {
  const { data, error, reload } = useApi<UploadList>("/uploads");
  const [doomed, setDoomed] = useState<Upload>();
  if (error && !data) return <Failure error={error} onRetry={reload} />;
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
