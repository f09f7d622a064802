import { useEffect, useState } from "preact/hooks";
import { faultText, isUnreadable } from "../../formats/faults";
import { Failure } from "../../net/Failure";
import { Loaded, useApi } from "../../net/useApi";
import type { ListedPosition, SiteInfo, WordListInfo } from "../../net/wire";
import { LinkButton } from "../../ui/Button";
import { Heading, useTitle } from "../../ui/Page";
import { ErrorState, Loading } from "../../ui/states";
import { EMPTY_CGP } from "../position";
import { listNamed } from "../wordLists";
import { t } from "./text";
import { listPlays } from "./useListing";
import { Workbench } from "./Workbench";
import "./analysis.css";

interface Query {
  cgp?: string;
  words?: string;
}

export default function AnalysisPage({ query }: { query: Query }) {
  const site = useApi<SiteInfo>("/site");
  useTitle(t("title"));
  return (
    <>
      <Heading class="sr-only">{t("title")}</Heading>
      <Loaded from={site}>
        {({ word_lists }) => <Opening key={query.cgp} lists={word_lists} {...query} />}
      </Loaded>
    </>
  );
}

function Opening({ lists, cgp, words }: Query & { lists: WordListInfo[] }) {
  const [state, setState] = useState<{ first?: ListedPosition; error?: unknown }>({});
  const open = () => {
    listPlays({ cgp: cgp || EMPTY_CGP, words: listNamed(lists, words).name }).then(
      (first) => setState({ first }),
      (error) => setState({ error }),
    );
  };
  useEffect(open, []);
  if (state.first) return <Workbench lists={lists} first={state.first} />;
  if (!state.error) return <Loading />;
  if (!isUnreadable(state.error)) return <Failure error={state.error} onRetry={open} />;
  return (
    <ErrorState text={t("badLink", { reason: faultText(state.error) })}>
      <LinkButton href="/analysis">{t("startEmpty")}</LinkButton>
    </ErrorState>
  );
}
