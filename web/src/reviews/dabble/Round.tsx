import { useLayoutEffect, useRef } from "preact/hooks";
import { Hands } from "../../dabble/Hands";
import { OneWay } from "../../dabble/OneWay";
import { Points } from "../../dabble/Points";
import { categoryName } from "../../dabble/wording";
import type { DabbleRoundReview, DabbleView } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Toolbar } from "../../ui/Toolbar";
import type { Dictionary } from "../../words/Definition";
import { t } from "./text";
import { explain, findingOf } from "./wording";

export const ROUND_HEADING = "reviewed-round";

const ICONS = {
  complete: "check",
  missed_everyday: "hint",
  missed_rare: "book",
  impossible: "close",
  absent: "pause",
} as const;

export interface SeatProps {
  view: DabbleView;
  names: string[];
  seat: number;
  dictionary: Dictionary;
}

interface PickerProps {
  rounds: readonly DabbleRoundReview[];
  number: number;
  onPick: (number: number) => void;
}

export function RoundPicker({ rounds, number, onPick }: PickerProps) {
  return (
    <Toolbar class="cluster dabble-review-rounds" label={t("rounds")}>
      <b aria-hidden="true">{t("rounds")}</b>
      {rounds.map((played) => {
        const [{ round }, finding] = [played.reveal, findingOf(played)];
        return (
          <Button
            key={round}
            icon={ICONS[finding]}
            data-finding={finding}
            label={t("round.label", { round, finding: t(`finding.${finding}`) })}
            aria-current={round === number || undefined}
            onClick={() => onPick(round)}
          >
            {round}
          </Button>
        );
      })}
    </Toolbar>
  );
}

type RoundProps = SeatProps & {
  round: DabbleRoundReview;
  /** Whether the player has just come back from trying it again. */
  retried: boolean;
  onRetry: () => void;
};

export function Round({ view, names, seat, dictionary, round, retried, onRetry }: RoundProps) {
  const { reveal, rack } = round;
  const name = names[seat] ?? "";
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (retried) heading.current?.focus();
  }, []);
  return (
    <section class="stack dabble-review-round">
      <div class="stack" aria-live="polite">
        <h2 ref={heading} id={ROUND_HEADING} tabIndex={-1}>
          {t("round.label", { round: reveal.round, finding: t(`finding.${findingOf(round)}`) })}
          {reveal.category && (
            <span class="badge badge-gold">
              <Icon name="star" /> {categoryName(reveal.category)}
            </span>
          )}
        </h2>
        <p>{explain(round, seat, name).join(" ")}</p>
      </div>
      {rack && (
        <p>
          <Button icon="recall" onClick={onRetry}>
            {t("retry.button")}
          </Button>
        </p>
      )}
      <div class="dabble-review-cards">
        <Hands view={view} names={names} reveal={reveal} dictionary={dictionary} />
        <div class="round-notes">
          {rack?.one_way && (
            <section class="card one-way" aria-label={t("way")}>
              <h3>{t("way")}</h3>
              <OneWay
                way={rack.one_way}
                dictionary={dictionary}
                wording={
                  seat === view.seat
                    ? undefined
                    : {
                        lead: t(rack.one_way.complete ? "way.text" : "way.impossible", { name }),
                        kept: t("way.kept"),
                      }
                }
              />
            </section>
          )}
          <Points view={view} names={names} reveal={reveal} />
        </div>
      </div>
    </section>
  );
}
