/** Wording for a GCG record or a CGP position that the server could not read. */

import { errorText, Refusal } from "../net/problem";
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

/** Whether it is the text that is wrong, so that asking again cannot help. */
export function isUnreadable(error: unknown): boolean {
  if (!(error instanceof Refusal)) return false;
  return error.problem.code === "malformed" || `refusal.${error.problem.code}` in english;
}
