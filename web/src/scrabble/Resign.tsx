import { InBar } from "../app/Bar";
import { Button } from "../ui/Button";
import { useConfirm } from "../ui/Dialog";
import type { Mover } from "./mover";
import { t } from "./text";

/** The question is in the bar too, since a pause hides the game but not this button. */
export function Resign({ mover }: { mover: Mover }) {
  const [ask, question] = useConfirm(t("resign.text"), {
    danger: true,
    title: t("resign.title"),
    confirm: t("resign"),
    onConfirm: () => mover.send({ type: "resign" }),
  });
  return (
    <InBar>
      <Button
        kind="quiet"
        class="resign"
        icon="flag"
        label={t("resign")}
        disabled={mover.sent.value !== null}
        onClick={ask}
      >
        <span>{t("resign")}</span>
      </Button>
      {question}
    </InBar>
  );
}
