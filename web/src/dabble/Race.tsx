import { formatPoints } from "../i18n/format";
import type { DabblePlayer, DabbleView } from "../net/wire";
import { extraTimeText } from "../table/handicaps";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { t } from "./text";

interface RaceProps {
  view: DabbleView;
  names: readonly string[];
}

/** Everyone's score on its way to the target, and who has answered. */
export function Race({ view, names }: RaceProps) {
  if (view.options.solo) return null;
  return (
    <ol class="race plain-list" aria-label={t("race.label", { target: view.target })}>
      {view.players.map((player, seat) => (
        <li
          key={seat}
          class={classes("runner", seat === view.seat && "runner-me")}
          style={{ "--seat": `var(--seat-${seat})` }}
        >
          <span class="runner-name">{names[seat]}</span>
          <span class="runner-score digits">
            <b>{formatPoints(player.score)}</b>
            <span class="runner-target" aria-hidden="true">
              /{view.target}
            </span>
          </span>
          <Flags player={player} view={view} />
          <span class="runner-track">
            <i
              style={{
                width: `${Math.min(100, Math.max(0, (100 * player.score) / view.target))}%`,
              }}
            />
          </span>
        </li>
      ))}
    </ol>
  );
}

function Flags({ player, view }: { player: DabblePlayer; view: DabbleView }) {
  const absence = player.standing !== "playing" ? player.standing : player.present ? null : "away";
  const extra = view.options.seconds !== null && player.extra_seconds > 0;
  const flags = [
    extra && (["clock", extraTimeText(player.extra_seconds)] as const),
    player.hints && (["hint", t("race.hints")] as const),
    absence && ([absence === "resigned" ? "flag" : "pause", t(`race.${absence}`)] as const),
    !absence && player.done && (["check", t("race.done")] as const),
  ];
  return (
    <span class="runner-flags">
      {flags.map(
        (flag) =>
          flag && (
            <span
              key={flag[0]}
              class={`runner-${flag[0]}`}
              role="img"
              aria-label={flag[1]}
              title={flag[1]}
            >
              <Icon name={flag[0]} />
            </span>
          ),
      )}
    </span>
  );
}

const [WIDTH, HEIGHT, MARGIN] = [320, 130, 8];

/** The scores after each round, as lines that climb to the target. */
export function RaceChart({ view, names }: RaceProps) {
  const rounds = [view.players.map(() => 0), ...view.race];
  const [low, high] = [Math.min(...rounds.flat()), Math.max(view.target, ...rounds.flat())];
  const x = (round: number) => MARGIN + (round * (WIDTH - 2 * MARGIN)) / (rounds.length - 1);
  const y = (score: number) =>
    HEIGHT - MARGIN - ((score - low) * (HEIGHT - 4 * MARGIN)) / (high - low);
  const told = names.map(
    (name, seat) => `${name}: ${view.race.map((scores) => scores[seat]).join(", ")}`,
  );
  return (
    <svg
      class="race-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("race.chart", { scores: told.join("; ") })}
    >
      <path class="race-chart-floor" d={`M0 ${y(0)}H${WIDTH}`} />
      <path class="race-chart-target" d={`M0 ${y(view.target)}H${WIDTH}`} />
      <text x="0" y={y(view.target) - 5}>
        {t("race.target", { target: view.target })}
      </text>
      {names.map((_, seat) => (
        <g key={seat} style={{ color: `var(--seat-${seat})` }}>
          <polyline
            points={rounds.map((scores, round) => `${x(round)},${y(scores[seat] ?? 0)}`).join(" ")}
          />
          {rounds.map((scores, round) => (
            <circle key={round} cx={x(round)} cy={y(scores[seat] ?? 0)} r="3" />
          ))}
        </g>
      ))}
    </svg>
  );
}
