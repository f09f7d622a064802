import { formatList } from "../i18n/format";
import { tileName } from "../ui/Tile";
import type { Misreading } from "./notation";
import type { Preview } from "./scoring";
import { t } from "./text";

/** The words and score of the tiles laid, or what is wrong with where they lie. */
export function describePreview(preview: Preview, hideScore = false): string {
  if (preview.flaw === "splitTile") return t("flaw.splitTile", { tile: preview.tile });
  if (preview.flaw) return t(`flaw.${preview.flaw}`);
  const words = formatList(preview.words.map(({ word }) => word));
  if (hideScore) return words;
  return t(preview.bingo ? "preview.bingo" : "preview.score", { words, score: preview.score });
}

export function describeMisreading(misreading: Misreading): string {
  if ("tile" in misreading) return t("said.missing", { tile: tileName(misreading.tile) });
  if ("square" in misreading) return t(`fault.${misreading.fault}`, misreading);
  return t(`fault.${misreading.fault}`);
}
