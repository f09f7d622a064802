import type { ReviewedMove } from "../net/wire";
import { classes } from "../ui/classes";
import { formatChance, formatValue, moveName } from "./moves";
import { joinTiles } from "./position";
import { t } from "./text";
import "./study.css";

export interface MoveRow {
  move: ReviewedMove;
  tags?: readonly { text: string; tone: "gold" | "good" }[];
  /** Its figures come from another kind of search, and would mislead beside the rest. */
  unvalued?: boolean;
  /** It makes a word that the list lacks. */
  invalid?: boolean;
}

interface MoveTableProps {
  label: string;
  rows: readonly MoveRow[];
  /** The notation of the move that is on the board. */
  chosen: string | undefined;
  onChoose: (move: ReviewedMove) => void;
  /** Decimal places of the winning chance. */
  digits?: number;
}

/** Moves and their figures. It is one tab stop, which the up and down arrows walk. */
export function MoveTable({ label, rows, chosen, onChoose, digits }: MoveTableProps) {
  const at = rows.findIndex(({ move }) => move.notation === chosen);
  const onKeyDown = (event: KeyboardEvent, index: number) => {
    const next = index + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? Number.NaN);
    if (Number.isNaN(next)) return;
    event.preventDefault();
    const row = rows[next];
    if (row) onChoose(row.move);
    (event.target as Element).closest("tbody")?.querySelectorAll("button")[next]?.focus();
  };
  const choose = (move: ReviewedMove, event: MouseEvent) => {
    onChoose(move);
    // On a phone the list lies below the board, which a tap must bring back into view.
    if (event.detail) document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <table class="move-table digits" aria-label={label}>
      <thead>
        <tr>
          {(["move", "score", "leave", "value", "win"] as const).map((column) => (
            <th key={column} scope="col">
              {t(`column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ move, tags = [], unvalued, invalid }, index) => (
          <tr key={move.notation} class={classes(index === at && "move-chosen")}>
            <th scope="row">
              <button
                type="button"
                tabIndex={index === Math.max(at, 0) ? 0 : -1}
                aria-pressed={index === at}
                onClick={(event) => choose(move, event)}
                onKeyDown={(event) => onKeyDown(event, index)}
              >
                <Notation move={move} />
                <span class="sr-only">
                  {["", ...tags.map(({ text }) => text)].join(", ")}
                  {move.kind === "play" && `, ${t("move.points", { score: move.score })}`}
                </span>
              </button>
              {tags.map(({ text, tone }) => (
                <span key={text} class={`badge badge-${tone}`} aria-hidden="true">
                  {text}
                </span>
              ))}
              {(invalid || !move.everyday) && (
                <i class="move-rare" title={invalid ? undefined : t("figures.rare")}>
                  {invalid ? t("move.invalid") : rareMark(move)}
                </i>
              )}
            </th>
            <td>{move.score}</td>
            <td class="move-leave">{joinTiles(move.leave) || "–"}</td>
            <td>{unvalued || move.equity === null ? "–" : formatValue(move.equity)}</td>
            <td>{unvalued ? "–" : formatChance(move.win, digits)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Names the rare words, unless the word in the row is the only one. */
function rareMark({ words, rare_words }: ReviewedMove): string {
  if (rare_words.every((word) => word === words[0])) return t("move.rare");
  return t("move.rareWords", { words: rare_words.join(", ") });
}

export function Notation({ move }: { move: ReviewedMove }) {
  if (move.kind !== "play") return <b>{moveName(move)}</b>;
  const [square, word = ""] = move.notation.replace(/[[\]]/g, "").split(" ");
  return (
    <>
      <span class="move-square">{square}</span> <b>{word.replace(/[()]/g, "")}</b>
    </>
  );
}
