import type { TileSet } from "../../net/wire";
import { classes } from "../../ui/classes";
import { storedChoice } from "../../ui/stored";
import { Tile, tileName } from "../../ui/Tile";
import { Toolbar } from "../../ui/Toolbar";
import { t } from "../text";
import { lettersOf, tileValue } from "../tiles";
import { placeOf, type Rows } from "./rows";

export const traySorted = storedChoice<boolean>("dabble.sorted", [false, true]);

interface TrayProps {
  /** Null is a tile that is face down. */
  rack: readonly (string | null)[];
  rows: Rows;
  tileSet: TileSet;
  /** The indexes of tiles that stand out: those just drawn, or those being typed. */
  lit?: readonly number[];
  picked?: ReadonlySet<number>;
}

/** Each tile has its own home here, which stays empty while the tile is in a row. */
export function Tray({ rack, rows, tileSet, lit, picked }: TrayProps) {
  const homes = rack.map((tile, index) => ({ tile, index }));
  const letters = lettersOf(tileSet);
  const rank = (tile: string | null) => letters.indexOf(tile ?? "") + 1 || letters.length + 1;
  const shown = traySorted.value ? homes.toSorted((a, b) => rank(a.tile) - rank(b.tile)) : homes;
  return (
    <Toolbar class="tray" label={t("rack.tray")}>
      {shown.map(({ tile, index }) => {
        const place = placeOf(rows, index);
        const name = tile === null ? t("rack.faceDown") : tileName(tile);
        return (
          <button
            key={index}
            type="button"
            class={classes("spot", !place && picked?.has(index) && "spot-picked")}
            data-index={index}
            data-ghost={place && tile !== "?" ? tile : undefined}
            aria-label={place ? t("rack.placed", { tile: name, length: place.row + 2 }) : name}
            aria-pressed={picked?.has(index)}
          >
            {!place && (
              <Tile
                key={tile}
                tile={tile ?? ""}
                value={tileValue(tileSet, tile ?? "")}
                tone={tile === null ? "back" : lit?.includes(index) ? "fresh" : undefined}
              />
            )}
          </button>
        );
      })}
    </Toolbar>
  );
}
