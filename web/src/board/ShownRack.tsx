import { Tile, tileName } from "../ui/Tile";
import type { TileValues } from "./grid";
import "./rack.css";

interface ShownRackProps {
  tiles: readonly string[];
  /** How many tiles it has room for. */
  slots: number;
  values: TileValues;
  label: string;
}

/** A rack that is only looked at. */
export function ShownRack({ tiles, slots, values, label }: ShownRackProps) {
  const name = `${label}: ${tiles.map(tileName).join(", ")}`;
  return (
    <div class="rack" style={{ "--slots": slots }} role="img" aria-label={name}>
      {tiles.map((tile, slot) => (
        <span key={slot} class="rack-slot">
          <Tile tile={tile} value={values[tile]} />
        </span>
      ))}
    </div>
  );
}
