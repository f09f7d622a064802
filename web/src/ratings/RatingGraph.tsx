import { t } from "./text";

const STEP = 50;

/** The line is stretched to the box, and the figures stand outside it at their own size. */
export function RatingGraph({ ratings }: { ratings: readonly number[] }) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const floor = STEP * Math.floor((lowest - 1) / STEP);
  const ceiling = STEP * Math.ceil((highest + 1) / STEP);
  const games = ratings.length - 1;
  const points = ratings.map(
    (rating, index) => `${(100 * index) / games},${(100 * (ceiling - rating)) / (ceiling - floor)}`,
  );
  const [first = 0, last = 0] = [ratings[0], ratings.at(-1)];
  return (
    <figure class="rating-graph small muted">
      <div class="digits" aria-hidden="true">
        <span>{ceiling}</span>
        <span>{(ceiling + floor) / 2}</span>
        <span>{floor}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${points.join(" ")} 100,100`} />
        <path d="M0 0H100M0 50H100M0 100H100" />
        <polyline points={points.join(" ")} />
      </svg>
      <figcaption>
        {t("graph", { games, first: String(first), last: String(last), best: String(highest) })}
      </figcaption>
    </figure>
  );
}
