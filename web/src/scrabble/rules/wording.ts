import { formatList } from "../../i18n/format";
import { tileName } from "../../ui/Tile";
import { t } from "../text";
import type { Misreading } from "./notation";
import type { Preview } from "./scoring";

/** The words and score of the tiles laid, or what is wrong with where they lie. */
export function describePreview(preview: Preview, hideScore = false): string {
  if (preview.flaw === "split_tile") return t("fault.split_tile", { tile: preview.tile });
  if (preview.flaw) return t(`refusal.${preview.flaw}`);
  const words = formatList(preview.words.map(({ word }) => word));
  if (hideScore) return words;
  const { score, bingo } = preview;
  return bingo
    ? t("preview.bingo", { words, score, ...bingo })
    : t("preview.score", { words, score });
}

export function describeMisreading(misreading: Misreading): string {
  if ("tile" in misreading) return t("said.missing", { tile: tileName(misreading.tile) });
  if (misreading.fault === "off_board") return t("refusal.off_board");
  if ("square" in misreading) return t(`fault.${misreading.fault}`, misreading);
  return t(`fault.${misreading.fault}`);
}
