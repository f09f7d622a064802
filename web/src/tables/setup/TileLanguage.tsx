import { t as app } from "../../app/text";
import { LANGUAGE_NAMES, type Language } from "../../i18n/language";
import { Choice } from "../../ui/fields";

interface TileLanguageProps {
  value: Language;
  onChange: (language: Language) => void;
  noteOn?: (language: Language) => string | false;
}

export function TileLanguage({ noteOn, ...field }: TileLanguageProps) {
  const options = LANGUAGE_NAMES.map(({ value, label }) => ({
    value,
    label: [label, noteOn?.(value)].filter(Boolean).join(" · "),
  }));
  return <Choice {...field} label={app("tileLanguage")} options={options} />;
}
