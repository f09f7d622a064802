import { useLayoutEffect, useState } from "preact/hooks";
import { NotFound } from "../../app/NotFound";
import { formatList } from "../../i18n/format";
import { QUEUED_MS } from "../../net/api";
import { Failure } from "../../net/Failure";
import { useApi } from "../../net/useApi";
import type { OpenedReview } from "../../net/wire";
import { useSecondTry } from "../../study/useSecondTry";
import { Waiting } from "../../study/Waiting";
import { NextGameOffer } from "../../tables/NextGameOffer";
import { LinkButton } from "../../ui/Button";
import { Heading, useTitle } from "../../ui/Page";
import { Empty } from "../../ui/states";
import { useDelayed } from "../../ui/useDelayed";
import type { ReviewContext } from "./context";
import { Retry } from "./Retry";
import { Stepping } from "./Stepping";
import { t } from "./text";
import { useDeepening } from "./useDeepening";
import { playerNames } from "./wording";
import "./review.css";

interface ReviewPageProps {
  source: string;
  id: string;
  query: { turn?: string };
}

export default function ReviewPage(props: ReviewPageProps) {
  // A table's game, or an upload.
  return ["t", "u"].includes(props.source) ? <Opening {...props} /> : <NotFound />;
}

function Opening({ source, id, query }: ReviewPageProps) {
  const path = `/reviews/${encodeURIComponent(source)}/${encodeURIComponent(id)}`;
  const { data, error, reload } = useApi<OpenedReview>(path, QUEUED_MS);
  const title = data ? t("title", { names: formatList(playerNames(data)) }) : t("upload.title");
  useTitle(title);
  const people = data?.seats.filter(({ level }) => !level) ?? [];
  const playedWithOthers = source === "t" && people.length > 1 && data?.you !== null;
  return (
    <>
      <Heading class="sr-only">{title}</Heading>
      {playedWithOthers && <NextGameOffer id={id} />}
      {!data && !error && <Waiting label={t("opening")} />}
      {!data && error && <Failure error={error} onRetry={reload} />}
      {data?.review.turns.length === 0 && (
        <Empty text={t("noTurns")}>
          {source === "t" ? (
            <LinkButton icon="back" href={`/t/${id}`}>
              {t("toTable")}
            </LinkButton>
          ) : (
            <LinkButton icon="back" href="/review">
              {t("upload.title")}
            </LinkButton>
          )}
        </Empty>
      )}
      {data?.review.turns[0] && (
        <Review
          key={path}
          path={path}
          game={`${source}-${id}`}
          first={data}
          start={Math.trunc(Number(query.turn)) || 0}
          reload={reload}
        />
      )}
    </>
  );
}

interface ReviewProps {
  path: string;
  game: string;
  first: OpenedReview;
  start: number;
  reload: () => void;
}

function Review({ path, game, first, start, reload }: ReviewProps) {
  const [opened, deepening] = useDeepening(path, first);
  const { turns, language } = opened.review;
  const within = (step: number) => Math.max(0, Math.min(step, turns.length));
  const [step, setStep] = useState(within(start));
  const retry = useSecondTry();
  // Back and Forward bring their own turn.
  useLayoutEffect(() => setStep(within(start)), [start, retry.isOpen]);
  const turn = turns[step - 1];
  const isRetrying = retry.isOpen && step === start && turn && turn.verdict !== "unknown";

  // Browsers limit how often the address may change, and a held key would pass that.
  const { pathname } = location;
  const keepStep = () => {
    // Forward changes the address a moment before this page hears of it.
    const isBehind = new URLSearchParams(location.search).has("retry") !== retry.isOpen;
    if (isRetrying || isBehind || location.pathname !== pathname) return;
    history.replaceState(null, "", step ? `${pathname}?turn=${step}` : pathname);
  };
  useDelayed(keepStep, 150, [step, isRetrying]);

  const context: ReviewContext = {
    ...opened,
    path,
    key: game,
    names: playerNames(opened),
    dictionary: { path: `${path}/words`, language },
    step,
    goTo: (next) => setStep(within(next)),
  };
  return isRetrying ? (
    <Retry key={step} context={context} turn={turn} onBack={retry.close} />
  ) : (
    <Stepping
      context={context}
      deepening={deepening}
      returned={retry.wasOpen}
      onRetry={() => retry.open(`turn=${step}`)}
      onPlayerChosen={reload}
    />
  );
}
