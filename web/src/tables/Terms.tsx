import type { TableView } from "../net/wire";
import { classes } from "../ui/classes";
import { termsOf } from "./tableTerms";
import { t } from "./text";

/** What is being played at this table. */
export function Terms({ table }: { table: TableView }) {
  return <Badges label={t("terms.label")} texts={termsOf(table)} />;
}

interface BadgesProps {
  label: string;
  texts: readonly string[];
  /** Those that are not among these are marked as new. */
  before?: readonly string[];
}

export function Badges({ label, texts, before = texts }: BadgesProps) {
  return (
    <ul class="cluster plain-list table-terms" aria-label={label}>
      {texts.map((text) => (
        <li key={text} class={classes("badge", !before.includes(text) && "badge-gold")}>
          {before.includes(text) ? text : t("offer.new", { term: text })}
        </li>
      ))}
    </ul>
  );
}
