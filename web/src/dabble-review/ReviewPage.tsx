import { useState } from "preact/hooks";
import { QUEUED_MS } from "../net/api";
import { Loaded, useApi } from "../net/useApi";
import type { DabbleReview, DabbleTable, DabbleView, TableMessage } from "../net/wire";
import { NextGameOffer } from "../table/NextGameOffer";
import { isWithOthers, seatNames } from "../table/names";
import { LinkButton } from "../ui/Button";
import { Choice } from "../ui/fields";
import { Page } from "../ui/Page";
import { Empty, ErrorState } from "../ui/states";
import { Retry } from "./Retry";
import { Round, RoundPicker } from "./Round";
import { Summary } from "./Summary";
import { t } from "./text";
import "../dabble/dabble.css";
import "./review.css";

export default function ReviewPage({ id }: { id: string }) {
  const message = useApi<TableMessage>(`/tables/${encodeURIComponent(id)}`);
  const table = message.data?.table;
  if (table?.game === "dabble" && table.view) {
    return (
      <>
        {isWithOthers(table) && <NextGameOffer id={table.id} />}
        <Review table={table} view={table.view} />
      </>
    );
  }
  return (
    <Page title={t("title")} wide>
      <Loaded from={message}>
        {() => (
          <ErrorState text={t("refusal.dabble_no_review")}>
            <LinkButton href={`/t/${table?.id}`}>{t("back")}</LinkButton>
          </ErrorState>
        )}
      </Loaded>
    </Page>
  );
}

function Review({ table, view }: { table: DabbleTable; view: DabbleView }) {
  const [seat, setSeat] = useState(table.you ?? 0);
  const [number, setNumber] = useState(1);
  const [retry, setRetry] = useState<"no" | "now" | "done">("no");
  const path = `/tables/${table.id}/dabble-review/${seat}`;
  const fetched = useApi<DabbleReview>(path, QUEUED_MS);
  const names = seatNames(table.seats);
  const dictionary = { path: `/tables/${table.id}/words`, language: table.options.language };
  const round = fetched.data?.rounds[number - 1];
  if (retry === "now" && round?.rack) {
    const { rack } = round.rack;
    return (
      <Retry
        path={`${path}/${number}`}
        number={number}
        rack={rack}
        tileSet={view.tile_set}
        onClose={() => setRetry("done")}
      />
    );
  }
  const shared = { view, names, seat, dictionary };
  return (
    <Page title={t("title")} wide>
      {names.length > 1 && (
        <div class="dabble-review-seats">
          <Choice
            label={t("player")}
            value={seat}
            options={names.map((label, value) => ({ value, label }))}
            onChange={(chosen) => {
              setSeat(chosen);
              setRetry("no");
            }}
          />
        </div>
      )}
      <Loaded from={fetched} label={t("working")}>
        {({ rounds, summary }) =>
          round ? (
            <>
              <Summary {...shared} summary={summary} onRound={setNumber} />
              <RoundPicker rounds={rounds} number={number} onPick={setNumber} />
              <Round
                {...shared}
                round={round}
                retried={retry === "done"}
                onRetry={() => setRetry("now")}
              />
            </>
          ) : (
            <Empty text={t("empty")} />
          )
        }
      </Loaded>
      <p>
        <LinkButton href={`/t/${table.id}`} icon="back">
          {t("back")}
        </LinkButton>
      </p>
    </Page>
  );
}
