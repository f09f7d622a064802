import { OneWay } from "../../dabble/OneWay";
import { PhaseHeading } from "../../dabble/PhaseParts";
import { spell } from "../../dabble/rack/rows";
import { counts } from "../../dabble/tiles";
import { WordLine } from "../../dabble/WordLine";
import { formatClock } from "../../i18n/format";
import type { DabbleHand, DailyRack } from "../../net/wire";
import { Button, LinkButton } from "../../ui/Button";
import { copyText } from "../../ui/copy";
import { Figures } from "../../ui/Figures";
import { t } from "./text";

interface FinishedProps {
  path: string;
  day: string;
  daily: DailyRack;
  hand: DabbleHand;
}

export function Finished({ path, day, daily, hand }: FinishedProps) {
  const dictionary = { path: `${path}/words`, language: daily.tile_set.language };
  const [title, squares, figures] = resultParts(day, daily, hand);
  const result = `${title}\n${squares}\n${figures}`;
  return (
    <>
      <div class="dabble-head">
        <PhaseHeading>
          {daily.status === "solved" ? t("solved", { time: timeTaken(daily) }) : t("given_up")}
        </PhaseHeading>
        <p class="small muted">{t("next")}</p>
      </div>
      <div class="round-notes daily-cards">
        <section class="card one-way">
          <h3>{t(daily.one_way ? "words.solution" : "words.yours")}</h3>
          {daily.one_way ? (
            <OneWay way={daily.one_way} dictionary={dictionary} />
          ) : (
            <ul class="plain-list hand-rows">
              {hand.rows.map((row) => (
                <WordLine
                  key={row.slots.length}
                  tiles={row.slots.map((slot) => slot?.tile ?? "")}
                  tone="good"
                  dictionary={dictionary}
                  said={spell(row)}
                />
              ))}
            </ul>
          )}
        </section>
        <section class="card stack" aria-label={t("share.label")}>
          <Streaks daily={daily} />
          <p class="daily-result small">
            {title}
            {/* Read out, these would be twenty squares by name. */}
            <span aria-hidden="true">{`\n${squares}\n`}</span>
            {figures}
          </p>
          <div class="cluster">
            <Button
              kind="primary"
              icon="copy"
              onClick={() =>
                copyText(
                  `${result}\n${location.origin}${location.pathname}?words=${dictionary.language}`,
                )
              }
            >
              {t("share.button")}
            </Button>
            <LinkButton href="/new/dabble">{t("more")}</LinkButton>
          </div>
        </section>
      </div>
    </>
  );
}

export function Streaks({ daily }: { daily: DailyRack }) {
  const figures = [
    [t("stat.streak"), daily.streak],
    [t("stat.longest"), daily.longest_streak],
    [t("stat.solved"), daily.days_solved],
  ] as const;
  return <Figures figures={figures} />;
}

function timeTaken(daily: DailyRack): string {
  return formatClock(Math.floor(daily.seconds));
}

/** Only which rows were made, so it tells a friend nothing about the tiles. */
function resultParts(day: string, daily: DailyRack, hand: DabbleHand): string[] {
  const made = hand.verdicts.map(({ status }) => counts(status));
  const hints = t("hints", { hints: daily.hints });
  return [
    t("share.title", { day }),
    made.map((isWord, row) => (isWord ? "🟩" : "⬜").repeat(row + 2)).join("\n"),
    daily.status === "solved"
      ? t("share.solved", { time: timeTaken(daily), hints, streak: daily.streak })
      : t("share.given_up", { words: made.filter(Boolean).length, hints }),
  ];
}
