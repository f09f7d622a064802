import { useEffect, useRef } from "preact/hooks";
import type { FoundWords, WordSearch } from "../../net/wire";
import { announce } from "../../ui/announce";
import { Icon } from "../../ui/Icon";
import { TileWord } from "../../ui/Tile";
import { Definition } from "../../words/Definition";
import { Withheld } from "../Withheld";
import { t } from "./text";

type LinkTo = (word: string) => string;

export function Found(props: { search: WordSearch; language: string; linkTo: LinkTo }) {
  const { search, language, linkTo } = props;
  const { query, info, anagrams, shorter, matches } = search;
  const heading = useRef<HTMLHeadingElement>(null);
  const count = anagrams.total + shorter.total + matches.total;
  const verdict = info
    ? t(info.valid ? "said.valid" : "said.invalid", { word: query })
    : t("said.found", { count });
  const hooks = [
    [t("hooks.front"), search.front_hooks.map((letter) => letter + query)],
    [t("hooks.back"), search.back_hooks.map((letter) => query + letter)],
  ] as const;

  useEffect(() => {
    announce(verdict);
    // A link that led here has gone with the last search.
    if (!document.activeElement?.matches("input, select, button")) heading.current?.focus();
  }, [search]);

  return (
    <section class="card stack words-found">
      <h2 ref={heading} tabIndex={-1} style={{ "--letters": query.length }}>
        <TileWord tiles={[...query]} tone={info ? (info.valid ? "good" : "bad") : undefined} />
      </h2>
      <p class="cluster">
        {info && (
          <span class={`badge words-verdict badge-${info.valid ? "good" : "bad"}`}>
            <Icon name={info.valid ? "check" : "close"} />
            {t(info.valid ? "valid" : "invalid")}
          </span>
        )}
        {info?.valid ? (
          <span class="badge">{t(search.everyday ? "everyday" : "rare")}</span>
        ) : (
          verdict
        )}
      </p>
      {info?.valid && <Definition info={info} language={language} />}
      {hooks.some(([, words]) => words.length > 0) && (
        <div class="tight-stack words-group">
          <h3>{t("hooks")}</h3>
          {hooks.map(([label, words]) => (
            <Line key={label} label={label} words={words} linkTo={linkTo} />
          ))}
        </div>
      )}
      <Group title={t("anagrams")} found={anagrams} linkTo={linkTo} />
      <Group title={t("matches")} found={matches} linkTo={linkTo} />
      <Group title={t("shorter")} found={shorter} linkTo={linkTo} />
      <Withheld words={search.withheld} />
    </section>
  );
}

function Group({ title, found, linkTo }: { title: string; found: FoundWords; linkTo: LinkTo }) {
  const { words, total } = found;
  if (total === 0) return null;
  return (
    <div class="tight-stack words-group">
      <h3>{title}</h3>
      {[...new Set(words.map(({ length }) => length))].map((count) => (
        <Line
          key={count}
          label={t("length", { count })}
          words={words.filter(({ length }) => length === count)}
          linkTo={linkTo}
        />
      ))}
      {total > words.length && (
        <p class="small muted">{t("more", { shown: words.length, total })}</p>
      )}
    </div>
  );
}

function Line({ label, ...links }: { label: string; words: readonly string[]; linkTo: LinkTo }) {
  return (
    <div class="words-line">
      <span class="small muted">{label}</span>
      {links.words.length > 0 ? (
        <WordLinks {...links} />
      ) : (
        <span class="small muted">{t("hooks.none")}</span>
      )}
    </div>
  );
}

export function WordLinks({ words, linkTo }: { words: readonly string[]; linkTo: LinkTo }) {
  return (
    <ul class="plain-list word-chips">
      {words.map((word) => (
        <li key={word}>
          <a class="word-chip" href={linkTo(word)}>
            {word}
          </a>
        </li>
      ))}
    </ul>
  );
}
