import { formatSigned } from "../i18n/format";
import type { DabbleReveal, DabbleShownHand, DabbleWord } from "../net/wire";
import { Avatar } from "../ui/Avatar";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { AnswerButton } from "./AnswerButton";
import { type DabbleProps, isPlaying } from "./props";
import { ROW_LENGTHS } from "./rack/rows";
import { describeWord } from "./rack/speech";
import { t } from "./text";
import { counts, toneOf } from "./tiles";
import { EmptyRow, Unused, WordLine } from "./WordLine";
import "./reveal.css";

export type RevealProps = DabbleProps & { reveal: DabbleReveal };

/** A review has no `own`: its words can no longer be challenged. */
type HandsProps = Pick<RevealProps, "view" | "names" | "reveal" | "dictionary"> &
  Partial<Pick<RevealProps, "own">>;

/** Everyone's rows, side by side. */
export function Hands(props: HandsProps) {
  return (
    <div class="hands">
      {props.reveal.hands.map((hand) => (
        <SeatHand key={hand.seat} {...props} hand={hand} />
      ))}
    </div>
  );
}

function SeatHand(props: HandsProps & { hand: DabbleShownHand }) {
  const { view, names, hand, own } = props;
  const name = names[hand.seat] ?? "";
  const challenges =
    view.phase === "challenge" &&
    view.options.validation === "challenge" &&
    isPlaying(view) &&
    hand.seat !== view.seat;
  const gain = props.reveal.awards.reduce(
    (sum, { seat, points }) => sum + (seat === hand.seat ? points : 0),
    0,
  );
  const open = hand.words.some(({ status }) => status === "unchecked");
  return (
    <section class={classes("stack hand", hand.complete && "hand-complete")} aria-label={name}>
      <h3>
        <Avatar seat={hand.seat} name={name} bot={view.players[hand.seat]?.bot} />
        <span class="truncate hand-name">{name}</span>
        {gain !== 0 && (
          <span class={`badge digits badge-${gain > 0 ? "good" : "bad"}`}>
            {formatSigned(gain)}
          </span>
        )}
      </h3>
      <ul class="plain-list hand-rows">
        {ROW_LENGTHS.map((length, row) => {
          const word = hand.words.find((shown) => shown.row === row);
          return word ? (
            <ShownWord key={row} {...props} word={word} challenges={challenges} />
          ) : (
            <EmptyRow key={row} length={length} />
          );
        })}
      </ul>
      {hand.complete && (
        <p class="badge badge-good">
          <Icon name="check" /> {t("hand.complete")}
        </p>
      )}
      {hand.unused && hand.unused.length > 0 && (
        <Unused tiles={hand.unused} value={hand.unused_value ?? 0} />
      )}
      {challenges && own && (
        <AnswerButton
          own={own}
          size="small"
          disabled={!open}
          aria-label={t("challenge.allOf", { name })}
          action={{ type: "challenge", owner: hand.seat, row: null }}
        >
          {t("challenge.all")}
        </AnswerButton>
      )}
    </section>
  );
}

function ShownWord({
  reveal,
  hand,
  word,
  challenges,
  dictionary,
  own,
}: HandsProps & { hand: DabbleShownHand; word: DabbleWord; challenges: boolean }) {
  const reasons = reveal.awards
    .filter((award) => award.seat === hand.seat && award.word === word.text)
    .map((award) => award.reason);
  const fits = counts(word.status) && (word.fits || reasons.includes("subject"));
  const best = reasons.some((reason) => reason.startsWith("best_word"));
  // A definition would give away whether a word that can still be challenged is valid.
  const secret = word.status === "unchecked" && !reveal.ending;
  const tone = best ? "gold" : word.status === "valid" ? undefined : toneOf(word.status);
  return (
    <WordLine
      tiles={word.tiles}
      tone={tone}
      dictionary={secret ? null : dictionary}
      said={describeWord(word.text, { ...word, fits })}
    >
      {challenges && own && ["unchecked", "upheld", "struck"].includes(word.status) ? (
        <AnswerButton
          own={own}
          size="small"
          class="hand-challenge"
          icon={
            word.status === "unchecked" ? "challenge" : word.status === "struck" ? "close" : "check"
          }
          label={t("challenge.word", { word: word.text })}
          disabled={word.status !== "unchecked"}
          action={{ type: "challenge", owner: hand.seat, row: word.row }}
        />
      ) : (
        <span class={classes("hand-value digits", fits && "hand-fits")} aria-hidden="true">
          {fits && <Icon name="star" />}
          {counts(word.status) ? word.value : <Icon name="close" />}
        </span>
      )}
    </WordLine>
  );
}
