import type { ScrabbleView } from "../net/wire";
import { t } from "./text";

/** A reminder for the eye. A screen reader has each key from its button, and from the rules. */
export function KeyLegend({ view: { options, seat } }: { view: ScrabbleView }) {
  const keys = [
    [t("key.enter"), t("submit")],
    [t("key.escape"), t("recall")],
    ["1", t("shuffle")],
    ["2", t("swap")],
    ["3", t("skip")],
    ...(options.validation === "automatic" ? [] : [["4", t("challenge")]]),
    ...(options.hint_seats.includes(seat ?? -1) ? [["5", t("hint")]] : []),
  ];
  return (
    <p class="key-legend small muted" aria-hidden="true">
      <span>{t("keys.type")}</span>
      {keys.map(([key, does]) => (
        <span key={key}>
          <kbd>{key}</kbd> {does}
        </span>
      ))}
    </p>
  );
}
