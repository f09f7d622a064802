import { formatList } from "../i18n/format";
import { t } from "./text";

/** Says which words the lists leave out, because they can still be challenged. */
export function Withheld({ words = [] }: { words?: readonly string[] }) {
  if (words.length === 0) return null;
  return (
    <p class="small muted">{t("withheld", { words: formatList(words), count: words.length })}</p>
  );
}
