import { locale } from "../../i18n/language";

/** "2027-03-01", by this device's clock and time zone. */
export function localDay(now = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function dayName(day: string): string {
  const format = { weekday: "long", day: "numeric", month: "long" } as const;
  return new Date(`${day}T12:00`).toLocaleDateString(locale.value, format);
}
