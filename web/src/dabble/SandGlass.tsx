import { useId } from "preact/hooks";

const GLASS = "M7 5h26c0 15-11 19-11 25s11 10 11 25H7c0-15 11-19 11-25S7 20 7 5z";

export function SandGlass({ full }: { full: number }) {
  const id = useId();
  // The bulbs narrow towards the neck, so the level falls faster as the sand runs out.
  const above = 19 * Math.sqrt(full);
  const below = 17 * (1 - full) ** 0.9;
  return (
    <svg class="sand-glass" viewBox="0 0 40 60" aria-hidden="true">
      <clipPath id={id}>
        <path d={GLASS} />
      </clipPath>
      <path class="sand-glass-body" d={GLASS} />
      <g class="sand" clip-path={`url(#${id})`}>
        <rect y={30 - above} width="40" height={above} />
        <path d={`M0 60V${61 - below}L20 ${55 - below}L40 ${61 - below}V60z`} />
        {full > 0 && full < 1 && <rect x="19.4" y="29" width="1.2" height="26" />}
      </g>
      <path class="sand-glass-ends" d="M5 3h30M5 57h30" />
    </svg>
  );
}
