import type { ComponentChildren } from "preact";
import { Square } from "../board/Square";
import { Tile } from "../ui/Tile";
import { Premiums } from "./Premiums";
import { gridOf } from "./rules/setting";
import { t } from "./text";
import "./how.css";

/** The middle of the board, and what the letters of the examples are worth in either language. */
const MIDDLE = gridOf({
  rows: ["D.....D", ".t...t.", "..d.d..", "...*...", "..d.d..", ".t...t.", "D.....D"],
});
const VALUES: Record<string, number> = {
  A: 1,
  C: 3,
  E: 1,
  L: 1,
  M: 3,
  O: 1,
  R: 1,
  S: 1,
  T: 1,
  U: 1,
};
const KEYS = [
  ["← ↑ → ↓", "walk"],
  ["space", "arrow"],
  ["A–Z", "type"],
  ["shift", "blank"],
  ["?", "blankHere"],
  ["backspace", "back"],
  ["enter", "submit"],
  ["escape", "recall"],
  ["1", "shuffle"],
  ["2", "swap"],
  ["3", "skip"],
  ["4", "challenge"],
  ["5", "hint"],
  ["6", "sort"],
  ["0", "standing"],
  ["/", "box"],
] as const;

export default function HowToPlay() {
  return (
    <div class="how">
      <Step
        name="start"
        picture={<Diagram rows={t("how.start.diagram")} label={t("how.start.caption")} />}
      />
      <Step
        name="build"
        picture={<Diagram rows={t("how.build.diagram")} label={t("how.build.caption")} />}
      />
      <Step name="score" picture={<Premiums />} />
      <Step name="lay" />
      <Step name="stuck" />
      <Step name="challenge" />
      <Step name="clock" />
      <Step name="end" />
      <section class="how-step">
        <h3>{t("how.keys")}</h3>
        <dl class="how-keys">
          {KEYS.map(([key, does]) => (
            <div key={key}>
              <dt>
                <kbd>{isNamed(key) ? t(`key.${key}`) : key}</kbd>
              </dt>
              <dd>{t(`does.${does}`)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

function isNamed(key: string): key is "space" | "shift" | "backspace" | "enter" | "escape" {
  return /^[a-z]+$/.test(key);
}

type StepName = "start" | "build" | "score" | "lay" | "stuck" | "challenge" | "clock" | "end";

function Step({ name, picture }: { name: StepName; picture?: ComponentChildren }) {
  return (
    <section class="how-step">
      <div>
        <h3>{t(`how.${name}`)}</h3>
        <p>{t(`how.${name}.text`)}</p>
      </div>
      {picture}
    </section>
  );
}

/** `rows` draws the middle five rows: capitals are on the board, and small letters are new. */
function Diagram({ rows, label }: { rows: string; label: string }) {
  return (
    <figure>
      <div class="how-board" aria-hidden="true">
        {[...rows.replaceAll("/", "")].map((mark, index) => {
          const [square, tile] = [index + MIDDLE.size, mark.toUpperCase()];
          return (
            <Square key={square} premium={MIDDLE.premiums[square]} star={square === MIDDLE.star}>
              {mark !== "." && (
                <Tile tile={tile} value={VALUES[tile]} tone={mark === tile ? undefined : "gold"} />
              )}
            </Square>
          );
        })}
      </div>
      <figcaption class="small muted">{label}</figcaption>
    </figure>
  );
}
