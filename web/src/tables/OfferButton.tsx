import { useState } from "preact/hooks";
import { t as app } from "../app/text";
import type { TableView } from "../net/wire";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useSteady } from "../ui/useSteady";
import { Badges } from "./Terms";
import { playersOf, termsOf } from "./tableTerms";
import { t } from "./text";
import type { NextGame } from "./useNextGame";

interface OfferButtonProps {
  last: TableView;
  next: TableView;
  onAccept: NextGame["goOn"];
  size?: "small";
}

/** Shows the terms of a next game that differs from the last, and only then lets it be accepted. */
export function OfferButton({ size, ...props }: OfferButtonProps) {
  const [readId, setReadId] = useState<string>();
  return (
    <>
      <Button kind="primary" size={size} onClick={() => setReadId(props.next.id)}>
        {t("offer.see")}
      </Button>
      {readId === props.next.id && <Offer {...props} onClose={() => setReadId(undefined)} />}
    </>
  );
}

function Offer({ last, next, onAccept, onClose }: OfferButtonProps & { onClose: () => void }) {
  const [terms, players] = [termsOf(next), playersOf(next)];
  const isSteady = useSteady([...terms, ...players].join());
  // The rules of one game are no change from those of the other.
  const before = last.game === next.game ? termsOf(last) : terms;
  const dropped = [
    ...before.filter((term) => !terms.includes(term)),
    ...playersOf(last).filter((player) => !players.includes(player)),
  ];
  const actions = (
    <>
      <Button autofocus onClick={onClose}>
        {t("offer.notNow")}
      </Button>
      <Button kind="primary" disabled={!isSteady} onClick={onAccept}>
        {t("after.yes")}
      </Button>
    </>
  );
  const title = t("offer.title", { game: app(`game.${next.game}`) });
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      <Badges label={t("terms.label")} texts={terms} before={before} />
      <Badges label={t("room.seats")} texts={players} before={playersOf(last)} />
      {dropped.length > 0 && (
        <p class="small muted">{t("offer.dropped", { terms: dropped.join("; ") })}</p>
      )}
    </Dialog>
  );
}
