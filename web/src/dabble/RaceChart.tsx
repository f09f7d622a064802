import type { DabbleView } from "../net/wire";
import { t } from "./text";

const [WIDTH, HEIGHT, MARGIN] = [320, 130, 8];

/** The scores after each round, as lines that climb to the target. */
export function RaceChart({ view, names }: { view: DabbleView; names: readonly string[] }) {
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
