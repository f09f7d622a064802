import { lookUp } from "../i18n/catalogue";
import { formatList } from "../i18n/format";
import { t } from "../ui/text";
import { toast } from "../ui/toast";
import "./text";
import type { Problem } from "./wire";

export const OFFLINE: Problem = {
  code: "offline",
  message: "The site cannot be reached.",
  facts: {},
};

/** Refusals that asking again can get past. */
const PASSING = [
  "offline",
  "try_again",
  "server_error",
  "too_fast",
  "analysis_busy",
  "analysis_too_long",
  "too_many_analyses",
  "engine_stopped",
];

/** Refusals that last only while a game of the asker's stands as it does. */
const CLOSED_FOR_PLAY = [
  "no_help_while_playing",
  "position_in_play",
  "rack_in_play",
  "word_in_play",
];

export const isPassing = ({ code }: Problem) => PASSING.includes(code);

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export const isClosedForPlay = (error: unknown) =>
  error instanceof Refusal && CLOSED_FOR_PLAY.includes(error.problem.code);

/** Whether the same request may succeed later. */
export const mendsItself = (error: unknown) =>
  isClosedForPlay(error) || (error instanceof Refusal && isPassing(error.problem));

/** The refusal in the player's language, or in the server's English if no catalogue has it. */
export function problemText({ code, message, facts }: Problem): string {
  const values = Object.entries(facts).map(([name, fact]) => [
    name,
    Array.isArray(fact) ? formatList(fact) : (fact ?? ""),
  ]);
  try {
    return lookUp(`refusal.${code}`, Object.fromEntries(values)) ?? message;
  } catch {
    return message;
  }
}

export function errorText(error: unknown): string {
  return error instanceof Refusal ? problemText(error.problem) : t("error.title");
}

export function showError(error: unknown): void {
  toast(errorText(error), "bad");
}
