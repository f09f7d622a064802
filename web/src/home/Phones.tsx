import { t as app } from "../app/text";
import type { SiteInfo } from "../net/wire";
import { t } from "./text";

/** For the host, at the computer that runs the site: how others get in. */
export function Phones({ site }: { site: SiteInfo }) {
  const address = site.share_origin;
  if (site.reach === "network" && (!address || address === location.origin)) return null;
  return (
    <section class="card cluster home-phones" aria-labelledby="phones-title">
      <div class="tight-stack">
        <h2 id="phones-title">{t("phones.title")}</h2>
        <p class="muted">{address ? t("phones.open") : `${t("phones.local")} ${app("letIn")}`}</p>
        <code class="flag">{address ?? site.flag_for_others}</code>
      </div>
      {address && <img src="/api/qr.svg" alt={t("phones.code")} width="132" height="132" />}
    </section>
  );
}
