import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t as home } from "../../home/text";
import { Failure } from "../../net/Failure";
import { errorText, Refusal } from "../../net/problem";
import { type Fetched, Loaded, useApi } from "../../net/useApi";
import type { FoundWords, SiteInfo, WordListInfo, WordSearch } from "../../net/wire";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { ErrorState } from "../../ui/states";
import { languageOf } from "../../words/languages";
import { Meanings } from "../Meanings";
import { Withheld } from "../Withheld";
import { listNamed, WordListSelect } from "../wordLists";
import { Found, WordLinks } from "./Found";
import { t } from "./text";
import "./words.css";

export default function WordsPage({ query }: { query: { q?: string; words?: string } }) {
  const site = useApi<SiteInfo>("/site");
  return (
    <Page title={home("entry.words")} lead={t("lead")}>
      <Loaded from={site}>
        {({ word_lists: lists }) => (
          <Words lists={lists} list={listNamed(lists, query.words)} asked={query.q ?? ""} />
        )}
      </Loaded>
    </Page>
  );
}

function Words(props: { lists: WordListInfo[]; list: WordListInfo; asked: string }) {
  const { lists, list, asked } = props;
  const { route } = useLocation();
  const [typed, setTyped] = useState(asked);
  const path = `/words/${encodeURIComponent(list.name)}`;
  const found = useApi<WordSearch>(
    asked ? `${path}/search?query=${encodeURIComponent(asked)}` : null,
  );
  const linkTo = (q: string, words = list.name) => `/words?${new URLSearchParams({ q, words })}`;

  const twos = useApi<FoundWords>(`${path}/two-letter`);

  useLayoutEffect(() => setTyped(asked), [asked]);

  const reload = () => {
    twos.reload();
    found.reload();
  };
  if (twos.error) return <Failure error={twos.error} onRetry={reload} />;

  return (
    <>
      <search class="card">
        <form
          class="words-form"
          onSubmit={(event) => {
            event.preventDefault();
            if (found.error && typed.trim() === asked) found.reload();
            route(linkTo(typed.trim()));
          }}
        >
          <TextField
            type="search"
            label={t("query")}
            hint={t("query.hint")}
            autocomplete="off"
            maxLength={30}
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" kind="primary" icon="search" label={t("search")} />
          <WordListSelect
            lists={lists}
            value={list.name}
            onChange={(name) => route(linkTo(typed.trim(), name), true)}
          />
          {!asked && (
            <div class="cluster small muted">
              {t("examples")}
              <WordLinks words={languageOf(list.language)?.search_examples ?? []} linkTo={linkTo} />
            </div>
          )}
        </form>
      </search>
      {isMistyped(found.error) && <ErrorState text={errorText(found.error)} />}
      {asked && !isMistyped(found.error) && (
        <Loaded from={found}>
          {(search) => <Found search={search} language={list.language} linkTo={linkTo} />}
        </Loaded>
      )}
      <TwoLetterWords found={twos} path={path} language={list.language} />
      <p class="small muted">{t("slurs")}</p>
    </>
  );
}

/** The form is the way on from such a refusal. */
function isMistyped(error: unknown): boolean {
  return error instanceof Refusal && error.problem.code.startsWith("search_");
}

function TwoLetterWords(props: { found: Fetched<FoundWords>; path: string; language: string }) {
  const { found, path, language } = props;
  return (
    <section class="card stack">
      <h2>{t("two")}</h2>
      <Loaded from={found}>
        {({ words, total, withheld }) => (
          <>
            <p class="muted">{t("two.lead", { count: total })}</p>
            <Withheld words={withheld} />
            <div class="words-two">
              {[...new Set(words.map((word) => word.charAt(0)))]
                .sort(new Intl.Collator(language).compare)
                .map((first) => (
                  <Meanings
                    key={first}
                    words={words.filter((word) => word[0] === first)}
                    dictionary={{ path: `${path}/words`, language }}
                  />
                ))}
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}
