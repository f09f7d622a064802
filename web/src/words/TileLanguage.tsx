import { t as app } from "../app/text";
import { Choice } from "../ui/fields";
import { tileLanguages } from "./languages";

interface TileLanguageProps {
  /** Without one, the languages of either game are offered. */
  game?: Parameters<typeof tileLanguages>[0];
  value: string;
  onChange: (language: string) => void;
  noteOn?: (language: string) => string | false;
}

export function TileLanguage({ game, noteOn, ...field }: TileLanguageProps) {
  const options = tileLanguages(game).map(({ code: value, name }) => ({
    value,
    label: [name, noteOn?.(value)].filter(Boolean).join(" · "),
  }));
  return <Choice {...field} label={app("tileLanguage")} options={options} />;
}
