import type { ComponentChildren } from "preact";
import type { DabbleRow, DabbleVerdict, TileSet } from "../../net/wire";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Tile, tileName } from "../../ui/Tile";
import { Toolbar } from "../../ui/Toolbar";
import { t } from "../text";
import { counts, tileValue, toneOf } from "../tiles";
import { isFull, type Place, type Rows } from "./rows";
import { describeRow } from "./speech";

interface StepsProps {
  rows: Rows;
  verdicts: readonly (DabbleVerdict | undefined)[];
  tileSet: TileSet;
  /** Where the next tile will go. */
  cursor?: Place | null;
  /** In a swap, the indexes of the tiles that are to go back. */
  picked?: ReadonlySet<number>;
  rowEnd?: (row: DabbleRow, number: number) => ComponentChildren;
  /** Shown in the corner that the short rows leave free. */
  corner?: ComponentChildren;
}

/** The five stepped rows. */
export function Steps(props: StepsProps) {
  const { rows, verdicts, cursor, rowEnd, corner } = props;
  return (
    <div class="steps">
      <div class="steps-corner">{corner}</div>
      <Toolbar class="steps-rows" label={t("rack.rows")}>
        {rows.map((row, number) => (
          <fieldset
            key={number}
            class={classes("step", cursor?.row === number && "step-active")}
            aria-label={describeRow(row, verdicts[number])}
          >
            <span class="step-slots">
              {row.slots.map((_, slot) => (
                <Slot key={slot} {...props} row={number} slot={slot} />
              ))}
              {isFull(row) && <Mark verdict={verdicts[number]} />}
            </span>
            {rowEnd?.(row, number)}
          </fieldset>
        ))}
      </Toolbar>
    </div>
  );
}

function Slot({ rows, verdicts, tileSet, cursor, picked, row, slot }: StepsProps & Place) {
  const placed = rows[row]?.slots[slot];
  const next = cursor?.row === row && cursor.slot === slot;
  const leaving = placed ? picked?.has(placed.index) : undefined;
  return (
    <button
      type="button"
      class={classes("spot", next && "spot-next", leaving && "spot-picked")}
      data-row={row}
      data-slot={slot}
      aria-label={placed ? tileName(placed.tile) : t("rack.gap", { place: slot + 1 })}
      aria-current={next || undefined}
      aria-pressed={leaving}
    >
      {placed && (
        <Tile
          key={placed.index}
          tile={placed.tile}
          value={tileValue(tileSet, placed.tile)}
          tone={toneOf(verdicts[row]?.status)}
        />
      )}
    </button>
  );
}

function Mark({ verdict }: { verdict: DabbleVerdict | undefined }) {
  if (!verdict || verdict.status === "open") return null;
  const good = counts(verdict.status);
  return (
    <span
      class={classes(
        "step-mark",
        !good && "step-mark-bad",
        verdict.status === "unchecked" && "step-mark-unchecked",
        verdict.fits && "step-mark-fits",
      )}
      aria-hidden="true"
    >
      {verdict.status !== "unchecked" && (
        <Icon name={verdict.fits ? "star" : good ? "check" : "close"} />
      )}
      {good && verdict.value}
    </span>
  );
}
