import type { Premium } from "../board/grid";
import { Square } from "../board/Square";
import { t } from "../board/text";
import type { ScrabbleLayout } from "../net/wire";
import { gridOf } from "./rules/setting";
import "./how.css";

const PREMIUMS: Premium[] = ["DL", "TL", "QL", "DW", "TW", "QW"];

/** What this board's coloured squares mean. */
export function Premiums({ layout }: { layout: ScrabbleLayout }) {
  const { premiums } = gridOf(layout);
  return (
    <ul class="how-premiums plain-list">
      {PREMIUMS.filter((premium) => premiums.includes(premium)).map((premium) => (
        <li key={premium}>
          <Square premium={premium} aria-hidden="true" />
          {t(`premium.${premium}`)}
        </li>
      ))}
    </ul>
  );
}
