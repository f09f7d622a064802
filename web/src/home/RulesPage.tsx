import { NotFound } from "../app/NotFound";
import { t } from "../app/text";
import { GAMES, isGame } from "../tables/games";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";

export default function RulesPage({ game }: { game: string }) {
  if (!isGame(game)) return <NotFound />;
  const { HowToPlay } = GAMES[game];
  return (
    <Page title={t("rules.title", { game: t(`game.${game}`) })}>
      <section class="card">
        <h2 class="sr-only">{t(`game.${game}`)}</h2>
        <HowToPlay />
      </section>
      <LinkButton kind="primary" size="large" href={`/new/${game}`}>
        {t("rules.play")}
      </LinkButton>
    </Page>
  );
}
