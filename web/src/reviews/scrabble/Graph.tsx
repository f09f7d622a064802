import { formatChances } from "../../study/moves";
import { Avatar } from "../../ui/Avatar";
import { classes } from "../../ui/classes";
import { playersInOrder, type ReviewContext, seatOf } from "./context";
import { t } from "./text";
import type { Deepening } from "./useDeepening";

/** The scores, and each player's winning chance as a band. The viewer's band is at the foot. */
export function Graph({ context, deepening }: { context: ReviewContext; deepening: Deepening }) {
  const { step, names } = context;
  const { turns, players } = context.review;
  const order = playersInOrder(context);
  const chances = [names.map(() => 1 / names.length), ...turns.map((turn) => turn.chances)];
  const x = (at: number) => (100 * at) / turns.length;
  /** The top of the lowest few bands. A sliver of each player is always left in view. */
  const y = (at: number, bands: number) => {
    if (bands === 0 || bands === order.length) return bands ? 0 : 100;
    return 94 - 88 * order.slice(0, bands).reduce((sum, one) => sum + (chances[at]?.[one] ?? 0), 0);
  };
  const costliest = players.flatMap((player) => player.costliest);
  const endsLow = y(turns.length, 1) > 50;
  const edge = (bands: number) => chances.map((_, at) => `${x(at)},${y(at, bands)}`);
  const colour = (player: number) => ({ "--seat": `var(--seat-${seatOf(context, player)})` });
  const scores = (step && turns[step]?.scores) || players.map(({ total }) => total);
  const percents = formatChances(chances[step] ?? [], turns[step - 1]?.player);
  const chanceOf = (player: number) => t("graph.chance", { percent: percents[player] ?? "" });
  const where = t("turn", { number: step, count: turns.length });
  const standing = order.map((player) => `${names[player]} ${chanceOf(player)}`).join(", ");

  return (
    <>
      <ul class="plain-list review-scores" data-players={names.length}>
        {order.map((player) => (
          <li key={player}>
            <Avatar
              seat={seatOf(context, player)}
              name={names[player] ?? ""}
              bot={Boolean(context.seats[player]?.level)}
            />
            <bdi class="truncate">{names[player]}</bdi>
            <b class="digits">{scores[player]}</b>
            <span class="review-chance digits muted">
              {step > 0 ? chanceOf(player) : t("finalScore")}
            </span>
          </li>
        ))}
      </ul>
      <div class="review-graph">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {order.map((player, band) => (
            <polygon
              key={player}
              style={colour(player)}
              points={[...edge(band + 1), ...edge(band).reverse()].join(" ")}
            />
          ))}
          <line x1="0" x2="100" y1="50" y2="50" />
          {order.slice(1).map((player, band) => (
            <polyline key={player} points={edge(band + 1).join(" ")} />
          ))}
        </svg>
        {step > 0 && <i class="review-cursor" style={{ left: `${x(step)}%` }} />}
        {turns
          .filter(({ number }) => costliest.includes(number))
          .map(({ number, player, verdict }) => {
            const bands = Math.min(order.indexOf(player) + 1, order.length - 1);
            const place = { left: `${x(number + 1)}%`, top: `${y(number + 1, bands)}%` };
            return (
              <i
                key={number}
                class={`review-dot review-dot-${verdict}`}
                style={{ ...place, ...colour(player) }}
              />
            );
          })}
        <input
          type="range"
          min={0}
          max={turns.length}
          value={step}
          aria-label={t("graph")}
          aria-valuetext={step ? `${where}: ${standing}` : t("summary")}
          onInput={(event) => context.goTo(event.currentTarget.valueAsNumber)}
        />
        {deepening.done < deepening.count && (
          <div class={classes("review-deepening", endsLow && "review-deepening-high")}>
            <span class="digits" aria-hidden="true">
              {t("deep.running", { done: deepening.done, count: deepening.count })}
            </span>
            <progress
              class="study-progress"
              aria-label={t("deep.progress")}
              value={deepening.done}
              max={deepening.count}
            />
          </div>
        )}
      </div>
    </>
  );
}
