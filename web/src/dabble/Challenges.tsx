import type { DabbleShownClaim } from "../net/wire";
import { AnswerButton } from "./AnswerButton";
import { Hands, type RevealProps } from "./Hands";
import { GoOn, PhaseHeading } from "./PhaseParts";
import { Points } from "./Points";
import type { DabbleProps } from "./props";
import { t } from "./text";
import { categoryName } from "./wording";

export function Challenges(props: DabbleProps) {
  const { view } = props;
  const { reveal } = view;
  if (!reveal) return null;
  const challenges = view.options.validation === "challenge";
  return (
    <>
      <div class="dabble-head">
        <PhaseHeading>{t(challenges ? "challenge.title" : "claim.title")}</PhaseHeading>
        <p class="small muted">
          {challenges
            ? t("challenge.text")
            : t("claim.text", { category: categoryName(reveal.category) })}
        </p>
      </div>
      <Claims {...props} reveal={reveal} />
      <Hands {...props} reveal={reveal} />
      {reveal.awards.length > 0 && <Points {...props} reveal={reveal} />}
      <GoOn {...props} label={t("challenge.accept")} action={{ type: "accept" }} />
    </>
  );
}

/** Words that their owners say fit the category, though its list lacks them. */
function Claims(props: RevealProps) {
  const { view, reveal, own } = props;
  const claimed = (row: number) =>
    reveal.claims.some((claim) => claim.seat === view.seat && claim.row === row);
  const mine =
    reveal.hands
      .find(({ seat }) => seat === view.seat)
      ?.words.filter(({ row }) => view.claimable.includes(row) || claimed(row)) ?? [];
  if (!reveal.category || !(mine.length || reveal.claims.length)) return null;
  return (
    <section class="card claims" aria-label={t("claim.label")}>
      {mine.length > 0 && (
        <div class="cluster">
          <p>{t("claim.ask", { category: categoryName(reveal.category) })}</p>
          {mine.map(({ row, text }) => (
            <AnswerButton
              key={row}
              own={own}
              size="small"
              disabled={claimed(row)}
              aria-label={t("claim.word", { word: text })}
              action={{ type: "claim", row }}
            >
              {text}
            </AnswerButton>
          ))}
        </div>
      )}
      {reveal.claims.map((claim) => (
        <Claim key={`${claim.seat} ${claim.row}`} {...props} claim={claim} />
      ))}
    </section>
  );
}

function Claim({ view, reveal, names, own, claim }: RevealProps & { claim: DabbleShownClaim }) {
  const word =
    reveal.hands.find(({ seat }) => seat === claim.seat)?.words.find(({ row }) => row === claim.row)
      ?.text ?? "";
  const asked =
    view.seat !== null && claim.status === "open" && claim.waiting_on.includes(view.seat);
  const vote = (agree: boolean) =>
    ({ type: "vote", owner: claim.seat, row: claim.row, agree }) as const;
  const tone = { open: "plain", agreed: "good", denied: "bad" }[claim.status];
  return (
    <div class="cluster claim">
      <p>
        {t("claim.says", {
          name: names[claim.seat] ?? "",
          word,
          category: categoryName(reveal.category),
        })}
      </p>
      {asked ? (
        <span class="cluster">
          <AnswerButton
            own={own}
            size="small"
            kind="primary"
            aria-label={t("claim.agreeTo", { word })}
            action={vote(true)}
          >
            {t("claim.agree")}
          </AnswerButton>
          <AnswerButton
            own={own}
            size="small"
            aria-label={t("claim.denyTo", { word })}
            action={vote(false)}
          >
            {t("claim.deny")}
          </AnswerButton>
        </span>
      ) : (
        <span class={`badge badge-${tone}`}>{t(`claim.${claim.status}`)}</span>
      )}
    </div>
  );
}
