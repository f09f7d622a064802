import { Tile, tileName } from "../ui/Tile";
import type { TileValues } from "./grid";
import "./rack.css";

/** A rack that is only looked at. */
export function ShownRack(props: { tiles: readonly string[]; values: TileValues; label: string }) {
  return (
    <div
      class="rack"
      role="img"
      aria-label={`${props.label}: ${props.tiles.map(tileName).join(", ")}`}
    >
      {props.tiles.map((tile, slot) => (
        <span key={slot} class="rack-slot">
          <Tile tile={tile} value={props.values[tile]} />
        </span>
      ))}
    </div>
  );
}
