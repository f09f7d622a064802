import { useState } from "preact/hooks";
import { useTableConnection } from "../net/useTableConnection";
import type { TableView } from "../net/wire";
import { Button } from "../ui/Button";
import { t as common } from "../ui/text";
import { useSteady } from "../ui/useSteady";
import { OfferButton } from "./OfferButton";
import { t } from "./text";
import { useNextGame } from "./useNextGame";
import "./table.css";

/** Keeps a player within reach of the others while away from their finished table. */
export function NextGameOffer({ id }: { id: string }) {
  const table = useTableConnection(id).table.value;
  // Keyed, so that closing one offer does not hide the next.
  return table?.rematch ? <Offer key={table.rematch} table={table} /> : null;
}

function Offer({ table }: { table: TableView }) {
  const { next, offer, goOn } = useNextGame(table);
  const [isClosed, setClosed] = useState(false);
  const isSteady = useSteady(`${offer?.text}`);
  if (!next || !offer || isClosed) return null;
  const close = () => {
    setClosed(true);
    document.querySelector<HTMLElement>("main")?.focus({ preventScroll: true });
  };
  return (
    <section class="table-proposal" aria-label={t("vote.label")}>
      <p>{offer.text}</p>
      {offer.isSameAgain ? (
        <Button size="small" kind="primary" disabled={!isSteady} onClick={goOn}>
          {t("after.yes")}
        </Button>
      ) : (
        <OfferButton size="small" last={table} next={next} onAccept={goOn} />
      )}
      <Button size="small" kind="quiet" icon="close" label={common("close")} onClick={close} />
    </section>
  );
}
