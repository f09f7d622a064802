import { useState } from "preact/hooks";
import { InBar } from "../app/Bar";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import type { Mover } from "./mover";
import { t } from "./text";

/** The question is in the bar too, since a pause hides the game but not this button. */
export function Resign({ mover }: { mover: Mover }) {
  const [asking, setAsking] = useState(false);
  return (
    <InBar>
      <Button
        kind="quiet"
        class="resign"
        icon="flag"
        label={t("resign")}
        disabled={mover.sent.value !== null}
        onClick={() => setAsking(true)}
      >
        <span>{t("resign")}</span>
      </Button>
      {asking && (
        <Confirm
          danger
          title={t("resign.title")}
          confirm={t("resign")}
          onClose={() => setAsking(false)}
          onConfirm={() => mover.send({ type: "resign" })}
        >
          <p>{t("resign.text")}</p>
        </Confirm>
      )}
    </InBar>
  );
}
