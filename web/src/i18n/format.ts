import { language, locale } from "./language";

/** "Ana, Ben and Cy" */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value).format(items);
}

/** "1:05", rounded up so that 0:00 means that time is over. */
export function formatClock(seconds: number): string {
  const whole = Math.ceil(Math.max(0, seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** "+12", "−3" or "0" */
export function formatSigned(points: number): string {
  return points > 0 ? `+${points}` : formatPoints(points);
}

export function formatPoints(points: number): string {
  return points < 0 ? `−${-points}` : String(points);
}

/** "25 December 2026" or "December 25, 2026", from seconds since 1970. */
export function formatDay(time: number): string {
  return new Date(time * 1000).toLocaleDateString(locale.value, { dateStyle: "long" });
}

const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** "3 hours ago", from seconds since 1970. */
export function formatAgo(time: number): string {
  const passed = Date.now() / 1000 - time;
  const relative = new Intl.RelativeTimeFormat(language.value, { numeric: "auto" });
  const found = UNITS.find(([, seconds]) => passed >= seconds);
  return found
    ? relative.format(-Math.floor(passed / found[1]), found[0])
    : relative.format(0, "second");
}
