import { lookUp } from "../i18n/catalogue";
import { formatList } from "../i18n/format";
import type { DabbleAward, DabbleCategory, DabbleReveal, DabbleView } from "../net/wire";
import { t } from "./text";

/** A shipped category is named in the reader's language, whatever the language of the tiles. */
export function categoryName(category: DabbleCategory | null): string {
  return lookUp(`category.${category?.key}`) ?? category?.name ?? "";
}

export function awardText(
  award: DabbleAward,
  reveal: DabbleReveal,
  names: readonly string[],
): string {
  return t(`award.${award.reason}`, {
    name: names[award.source ?? -1] ?? "",
    word: award.word ?? "",
    value: award.value ?? 0,
    category: categoryName(reveal.category),
  });
}

export function roundHeadline(view: DabbleView, names: readonly string[]): string {
  const hands = view.reveal?.hands ?? [];
  const complete = hands.filter((hand) => hand.complete).map((hand) => hand.seat);
  if (!complete.length) return t(view.options.solo ? "result.notThisTime" : "result.nobody");
  if (complete.length === 1 && complete[0] === view.seat) return t("result.you");
  if (complete.length === hands.length) return t("result.everyone");
  return t("result.some", { names: listSeats(complete, names), count: complete.length });
}

export function tellScores({ players }: DabbleView, names: readonly string[]): string {
  const scores = players.map(({ score }, seat) => `${names[seat]} ${score}`);
  return t("say.scores", { scores: scores.join(", ") });
}

export function listSeats(seats: readonly number[], names: readonly string[]): string {
  return formatList(seats.map((seat) => names[seat] ?? ""));
}
