import type { StandingView } from "../net/wire";

/** "1520", or "1520?" while it is provisional. */
export function ratingText({ rating, provisional }: StandingView): string {
  return rating === null ? "–" : `${rating}${provisional ? "?" : ""}`;
}
