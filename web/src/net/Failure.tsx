import { LinkButton } from "../ui/Button";
import { ErrorState } from "../ui/states";
import { t as common } from "../ui/text";
import { errorText, isPassing, Refusal } from "./problem";
import { t } from "./text";
import { useReopening } from "./useReopening";

/** Why something could not be fetched, and the way on: another try, the game in play, or home. */
export function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  useReopening(error, onRetry);
  const text = errorText(error);
  if (!(error instanceof Refusal) || isPassing(error.problem)) {
    return <ErrorState text={text} onRetry={onRetry} />;
  }
  const { table } = error.problem.facts;
  return (
    <ErrorState text={text}>
      <LinkButton kind={table ? "primary" : "plain"} href={table ? `/t/${table}` : "/"}>
        {table ? t("toGame") : common("home")}
      </LinkButton>
    </ErrorState>
  );
}
