import { api } from "../net/api";
import { problemText } from "../net/problem";
import type { DabbleHand, DabbleHint, DabblePlayer, DabbleView } from "../net/wire";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/toast";
import { PhaseHeading } from "./PhaseParts";
import { type DabbleProps, myself } from "./props";
import { Rack } from "./rack/Rack";
import { isFull } from "./rack/rows";
import type { SaveRows } from "./rack/useDraft";
import { CountIn, SandTimer, useTimeUp } from "./Timers";
import { t } from "./text";
import { counts } from "./tiles";
import { useHints } from "./useHints";
import { categoryName, tellScores } from "./wording";

export function Arranging(props: DabbleProps) {
  const { view } = props;
  const player = myself(view);
  return (
    <>
      <RoundHeading view={view} />
      {view.hand && player?.standing === "playing" ? (
        <MyRack {...props} hand={view.hand} player={player} />
      ) : (
        <div class="dabble-panel">
          <div class="dabble-cloth">
            <Clock {...props} />
          </div>
          <p class="muted">{t("arrange.watching")}</p>
        </div>
      )}
    </>
  );
}

function RoundHeading({ view }: { view: DabbleView }) {
  return (
    <PhaseHeading class="round-heading">
      {t("round", { round: view.round })}
      {view.category && (
        <span class="badge badge-gold">
          <Icon name="star" /> {categoryName(view.category)}
        </span>
      )}
    </PhaseHeading>
  );
}

function Clock({ view, now }: DabbleProps) {
  if (view.phase === "countdown") return <CountIn endsAt={view.ends_at} now={now} />;
  const endsAt = myself(view)?.ends_at ?? view.ends_at;
  if (endsAt === null) return null;
  // The only timer of an untimed round is the last player's minute.
  return (
    <SandTimer
      endsAt={endsAt}
      now={now}
      seconds={view.options.seconds === null ? 60 : endsAt - view.began_at}
    />
  );
}

function MyRack(props: DabbleProps & { hand: DabbleHand; player: DabblePlayer }) {
  const { table, view, hand, player, send, request, now } = props;
  const timeUp = useTimeUp({ endsAt: player.ends_at, now });
  const hints = useHints(hand, () => api<DabbleHint>(`/tables/${table.id}/hint`));
  const disabled = view.phase !== "arrange" || timeUp || table.paused;
  const complete = hand.verdicts.every(({ status }) => counts(status));
  const save: SaveRows = async (rows, number) => {
    const problem = await request({ type: "arrange", rows, number }, true);
    if (problem) toast(problemText(problem), "bad");
    return !problem;
  };
  const note = () => {
    if (view.phase === "countdown") return t("arrange.soon");
    if (timeUp) return t("arrange.timeUp");
    if (player.done) return t("arrange.waiting");
    if (hints.text) return hints.text;
    return complete ? t("arrange.complete") : undefined;
  };
  const tellStanding = () => {
    const seconds = player.ends_at && Math.max(0, Math.ceil(player.ends_at - now()));
    const time = seconds === null ? "" : t("time.left", { seconds });
    return view.options.solo ? time : `${time} ${tellScores(view, props.names)}`;
  };
  return (
    <Rack
      hand={hand}
      tileSet={view.tile_set}
      onArrange={save}
      onFinish={() => send({ type: "done", done: true })}
      disabled={disabled}
      canMark={view.options.validation === "challenge"}
      corner={<Clock {...props} />}
      note={note()}
      goal={t(view.round === 1 && !hand.rows.some(isFull) ? "arrange.first" : "arrange.goal")}
      tellStanding={tellStanding}
    >
      {view.can_start_timer ? (
        <Button icon="clock" onClick={() => send({ type: "start_timer" })}>
          {t("arrange.startTimer")}
        </Button>
      ) : (
        player.hints && (
          <Button icon="hint" disabled={disabled || hints.busy || player.done} onClick={hints.ask}>
            {t("hint.button")}
          </Button>
        )
      )}
      <Button
        key="done"
        kind={complete && !player.done ? "primary" : "plain"}
        icon={player.done ? undefined : "check"}
        disabled={disabled}
        onClick={() => send({ type: "done", done: !player.done })}
      >
        {t(player.done ? "arrange.undo" : "arrange.done")}
      </Button>
    </Rack>
  );
}
