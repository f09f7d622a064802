import type { TableView } from "../net/wire";

const AWAY_SECONDS = 300;
/** A reload or a tunnel is not worth a notice. */
const UNNOTICED_SECONDS = 15;

export interface Absence {
  /** Those who are overdue; or while nobody is, whoever will be first. */
  seats: number[];
  secondsLeft: number;
  /** What a claim does: win the game, go on without them, or let the play that went out stand. */
  effect: "win" | "drop" | "accept";
}

/** Who holds up the game by being away, if this viewer can do something about it. */
export function absenceAt(table: TableView, now: number): Absence | null {
  const away = table.away.filter(({ seat }) => seat !== table.you);
  const secondsLeft = Math.max(0, Math.min(...away.map(({ overdue_at }) => overdue_at)) - now);
  if (!isPlaying(table) || secondsLeft > AWAY_SECONDS - UNNOTICED_SECONDS) return null;
  const seats = away.filter((each) => each.overdue_at - now <= secondsLeft).map(({ seat }) => seat);
  const hasGoneOut = table.game === "scrabble" && table.view?.open_play?.accept_by != null;
  const remaining = table.seats.length - table.departed.length - seats.length;
  return { seats, secondsLeft, effect: hasGoneOut ? "accept" : remaining > 1 ? "drop" : "win" };
}

/** In a round of Dabble a notice must wait: it would move the tiles under the player's finger. */
export function isArranging({ game, view, you, waiting_on }: TableView): boolean {
  const phase = game === "dabble" && view?.phase;
  return phase === "countdown" || (phase === "arrange" && waiting_on.some((seat) => seat === you));
}

/** Whether this seat was made to resign for being away. */
export const wasAway = (table: TableView, seat: number | null) =>
  table.abandoned_by.some((each) => each === seat);

export function isPlaying({ status, you, departed }: TableView): boolean {
  return status === "running" && you !== null && !departed.includes(you);
}
