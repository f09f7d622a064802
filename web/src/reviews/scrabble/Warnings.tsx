import { warningText } from "../../formats/faults";
import type { RecordWarning } from "../../net/wire";
import { Button } from "../../ui/Button";
import { t } from "./text";

interface WarningsProps {
  warnings: readonly RecordWarning[];
  /** Without it, no warning leads to its turn. */
  goTo?: (step: number) => void;
}

/** What cannot be right in the record. */
export function Warnings({ warnings, goTo }: WarningsProps) {
  if (warnings.length === 0) return null;
  return (
    <details class="notice review-warnings small" open={warnings.length <= 3}>
      <summary>{t("warnings", { count: warnings.length })}</summary>
      <ul class="plain-list">
        {warnings.map((warning, index) => {
          const step = warning.turn === null ? 0 : warning.turn + 1;
          return (
            <li key={index}>
              <span>{warningText(warning)}</span>
              {goTo && step > 0 && (
                <Button size="small" onClick={() => goTo(step)}>
                  {t("turn.short", { number: step })}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </details>
  );
}
