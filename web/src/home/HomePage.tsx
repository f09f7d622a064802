import { t as app } from "../app/text";
import { me } from "../net/me";
import { usePolled } from "../net/usePolled";
import { useSite } from "../net/useSite";
import type { TableList } from "../net/wire";
import { Icon } from "../ui/Icon";
import { Heading, useTitle } from "../ui/Page";
import { entries } from "./entries";
import { GameCard } from "./GameCard";
import { MyGames } from "./MyGames";
import { Phones } from "./Phones";
import { t } from "./text";
import "./home.css";

const REFRESH_MS = 20_000;

export function HomePage() {
  useTitle(null);
  const site = useSite();
  // Asked for while the visitor is still unknown too, so that a failure is shown.
  const tables = usePolled<TableList>(me.value === null ? null : "/tables", REFRESH_MS);
  return (
    <div class="page page-wide home">
      <div class="home-hero">
        <Heading>{t("title")}</Heading>
        <p class="muted">{t("lead")}</p>
      </div>
      <MyGames tables={tables} finished={false} />
      <div class="home-games">
        <GameCard game="scrabble" site={site} />
        <GameCard game="dabble" site={site} />
      </div>
      <nav aria-label={t("more")}>
        <ul class="plain-list home-entries">
          {entries().map(({ href, icon, title, text }) => (
            <li key={href}>
              <a class="home-entry" href={href}>
                <Icon name={icon} />
                <b>{title}</b>
                <span class="small muted">{text}</span>
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <MyGames tables={tables} finished />
      {site && <Phones site={site} />}
      <p class="home-foot small">
        <a href="/about">{app("nav.about")}</a>
      </p>
    </div>
  );
}
