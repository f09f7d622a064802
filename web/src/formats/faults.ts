/** Wording for a GCG record or a CGP position that the server could not read. */

import type { Value } from "../i18n/arguments";
import { lookUp } from "../i18n/catalogue";
import { errorText, Refusal } from "../net/problem";
import type { RecordWarning } from "../net/wire";
// A misplaced play in a record is refused as it would be at a table.
import "../scrabble/text";
import english from "./messages.en";
import { t } from "./text";

/** As `errorText`, after the line at fault if the refusal names one. */
export function faultText(error: unknown): string {
  const line = error instanceof Refusal && error.problem.facts.line;
  const reason = errorText(error);
  return typeof line === "number" ? t("atLine", { line, reason }) : reason;
}

/** What is wrong or missing at one line of a record that could still be read. */
export function warningText({ code, line, facts }: RecordWarning): string {
  const text = lookUp(`warning.${code}`, facts as Record<string, Value>) ?? "";
  return t("warning.atLine", { line, text });
}

/** Whether it is the text that is wrong, so that asking again cannot help. */
export function isUnreadable(error: unknown): boolean {
  if (!(error instanceof Refusal)) return false;
  return error.problem.code === "malformed" || `refusal.${error.problem.code}` in english;
}
