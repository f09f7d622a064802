/** What a screen reader is told of a hand. */

import { squareName } from "../../board/grid";
import { t as boardText } from "../../board/text";
import { announce } from "../../ui/announce";
import { tileName } from "../../ui/Tile";
import { t } from "../text";
import type { Hand } from "./hand";
import type { Laying } from "./laying";

/** A word that is half typed is not worth saying. */
export const TYPING_REST_MS = 700;

export function tellRack(hand: Hand): string {
  const tiles = hand.state.value.rack.map(({ tile }) => tileName(tile));
  return t("said.rack", { tiles: tiles.join(", ") });
}

/** Does `act` to the hand, and says what came of it. */
export function aloud(hand: Hand, act: () => void): void {
  const before = hand.state.value;
  act();
  const said = tellChange(hand, before);
  if (said) announce(said);
}

export function tellChange(hand: Hand, before: Laying): string | null {
  const { laid, rack, arrow } = hand.state.value;
  const added = laid.find((tile) => !before.laid.includes(tile));
  const [gone, ...more] = before.laid.filter((tile) => !laid.includes(tile));
  if (added) {
    const square = squareName(hand.setting.value.grid, added.square);
    return boardText("said.laid", { tile: tileName(added.tile), square });
  }
  if (gone) return more.length ? t("said.recalled") : t("said.back", { tile: tileName(gone.tile) });
  if (rack !== before.rack) return tellRack(hand);
  const isSame = arrow?.direction === before.arrow?.direction;
  return isSame ? null : boardText(`arrow.${arrow?.direction ?? "off"}`);
}
