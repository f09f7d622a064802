import type { SiteInfo } from "../../net/wire";
import { stored } from "../../ui/stored";
import type { Plan } from "./plan";

/** The word list last chosen for Scrabble, so that a club's own need not be picked on each page. */
export const lastList = stored("wordList", "", (value) => typeof value === "string");

/** A plan of Scrabble with that list, if the site still has it and it suits the tiles. */
export function withLastList(plan: Plan, site: SiteInfo | undefined): Plan {
  const list = site?.word_lists.find(({ name }) => name === lastList.value);
  const suits = plan.game === "scrabble" && list?.language === plan.language;
  const isNews = suits && plan.words === null && !list.default_for.includes(plan.game);
  return isNews ? { ...plan, words: list.name } : plan;
}
