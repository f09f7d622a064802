import { useId } from "preact/hooks";
import { t as app } from "../app/text";
import { useSite } from "../net/useSite";
import type { TableView } from "../net/wire";
import { Button } from "../ui/Button";
import { copyText } from "../ui/copy";
import { t } from "./text";

interface ShareProps {
  table: TableView;
  label: string;
  withCode?: boolean;
}

export function ShareLink({ table, label, withCode }: ShareProps) {
  const id = useId();
  const site = useSite();
  const url = `${site?.share_origin ?? location.origin}/t/${table.id}`;
  // Closing the share sheet rejects too, and is no failure.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <div class="stack table-share">
      <div class="field">
        <label class="field-label" for={id}>
          {label}
        </label>
        <div class="table-link">
          <input
            id={id}
            class="input"
            readOnly
            value={url}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button icon="copy" label={t("share.copy")} onClick={() => copyText(url)} />
          {"share" in navigator && <Button icon="share" label={t("share.send")} onClick={share} />}
        </div>
      </div>
      {site?.reach === "local" && (
        <div class="tight-stack notice table-local small">
          <p>{`${t("share.local")} ${app("letIn")}`}</p>
          <code class="flag">{site.flag_for_others}</code>
          {withCode && <p>{t("share.scanLater")}</p>}
        </div>
      )}
      {withCode && site?.reach === "network" && (
        <figure class="tight-stack table-code">
          <img
            src={`/api/tables/${table.id}/qr.svg`}
            alt={t("share.code")}
            width="176"
            height="176"
          />
          <figcaption class="small muted">{t("share.scan")}</figcaption>
        </figure>
      )}
    </div>
  );
}
