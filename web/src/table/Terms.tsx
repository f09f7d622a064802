import type { DabbleTable, ScrabbleTable, TableView } from "../net/wire";
import { wordListName } from "./names";
import { t } from "./text";

/** What is being played at this table. */
export function Terms({ table }: { table: TableView }) {
  const terms = [
    ...(table.game === "scrabble" ? scrabbleTerms(table) : dabbleTerms(table)),
    t("terms.words", { name: wordListName(table.words) }),
    table.options.family_filter && t("terms.family"),
    table.listed && t("terms.listed"),
    table.rated && t("terms.rated"),
  ];
  return (
    <ul class="cluster plain-list" aria-label={t("terms.label")}>
      {terms.filter(Boolean).map((term) => (
        <li key={term} class="badge">
          {term}
        </li>
      ))}
    </ul>
  );
}

function scrabbleTerms({ options }: ScrabbleTable) {
  const { clock } = options;
  return [
    clock
      ? t("terms.clock", { minutes: clock.minutes, overtime: clock.overtime_minutes })
      : t("terms.untimed"),
    t(`terms.${options.validation}`, { points: options.challenge_points }),
    options.ending === "double" && t("terms.double"),
    options.hide_unseen && t("terms.hideUnseen"),
    options.hide_preview && t("terms.hidePreview"),
  ];
}

function dabbleTerms({ options }: DabbleTable) {
  return [
    options.seconds ? t("terms.round", { minutes: options.seconds / 60 }) : t("terms.untimed"),
    !options.solo &&
      t(options.target_per_player ? "terms.targetEach" : "terms.target", {
        target: options.target,
      }),
    t(`terms.${options.validation}`),
    options.subject_words && t("terms.subjects"),
    options.restart && t("terms.restart"),
  ];
}
