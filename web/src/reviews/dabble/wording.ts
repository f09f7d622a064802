import { counts, readOut } from "../../dabble/tiles";
import { formatList } from "../../i18n/format";
import type { DabbleRackReview, DabbleRoundReview } from "../../net/wire";
import { t } from "./text";

export function findingOf({ rack }: DabbleRoundReview): DabbleRackReview["finding"] | "absent" {
  return rack?.finding ?? "absent";
}

/** What happened to one seat's rack, in sentences made from the solver's figures. */
export function explain(round: DabbleRoundReview, seat: number, name: string): string[] {
  const { rack, reveal } = round;
  if (!rack) return [t("why.absent", { name })];
  const words = reveal.hands.find((hand) => hand.seat === seat)?.words ?? [];
  const rare = rack.one_way?.words.filter((word) => !word.kept && !word.everyday) ?? [];
  const { dearer, returned, advised } = rack;
  return [
    t(`why.${rack.finding}`, {
      name,
      made: words.filter(({ status }) => counts(status)).length,
      words: formatList(rare.map(({ text }) => text)),
    }),
    cost(rack),
    dearer && t("why.dearer", { word: dearer.text, value: dearer.value }),
    returned && t("why.returned", { name, count: returned.length, tiles: readOut(returned) }),
    advised?.length && t("why.advised", { tiles: readOut(advised) }),
  ].filter((sentence) => typeof sentence === "string");
}

function cost({ missed, conceded }: DabbleRackReview): string | null {
  if (missed && conceded) return t("why.both", { missed, conceded });
  if (missed) return t("why.missed", { points: missed });
  return conceded ? t("why.conceded", { points: conceded }) : null;
}
