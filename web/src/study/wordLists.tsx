import type { WordListInfo } from "../net/wire";
import { wordListName } from "../tables/names";
import { lastList } from "../tables/setup/lastList";
import { type Option, Select } from "../ui/fields";
import { tileLanguageFor } from "../words/languages";
import { t } from "./text";

/** The list of that name, or the last one chosen, or the usual one in the visitor's language. */
export function listNamed(lists: readonly WordListInfo[], name?: string): WordListInfo {
  const usual = lists.filter(({ default_for }) => default_for.includes("scrabble"));
  const found = lists.find((list) => list.name === (name ?? lastList.value));
  return (found ??
    usual.find((list) => list.language === tileLanguageFor("scrabble")) ??
    usual[0]) as WordListInfo;
}

interface WordListSelectProps {
  lists: readonly WordListInfo[];
  value: string;
  onChange: (name: string) => void;
  /** A choice before the lists. */
  first?: Option<string>;
}

export function WordListSelect({ lists, first, value, onChange }: WordListSelectProps) {
  const options = lists.map(({ name }) => ({ value: name, label: wordListName(name) }));
  const choose = (name: string) => {
    // An upload's list belongs to that one game.
    if (!first) lastList.value = name;
    onChange(name);
  };
  return (
    <Select
      label={t("wordList")}
      options={first ? [first, ...options] : options}
      value={value}
      onChange={choose}
    />
  );
}
