import type { ComponentChildren } from "preact";
import { Tile, type TileTone, TileWord } from "../ui/Tile";
import { type Dictionary, WordButton } from "../words/Definition";
import { t } from "./text";
import { readOut } from "./tiles";

import "./reveal.css";

interface WordLineProps {
  tiles: readonly string[];
  tone?: TileTone;
  /** Null where the word must not be looked up. */
  dictionary: Dictionary | null;
  /** What a screen reader says of the word. */
  said: string;
  children?: ComponentChildren;
}

export function WordLine({ tiles, tone, dictionary, said, children }: WordLineProps) {
  const word = <TileWord tiles={tiles} tone={tone} />;
  return (
    <li class="hand-row">
      <span class="sr-only">{said}</span>
      {dictionary ? (
        <WordButton word={tiles.join("")} dictionary={dictionary}>
          {word}
        </WordButton>
      ) : (
        <span aria-hidden="true">{word}</span>
      )}
      {children}
    </li>
  );
}

export function EmptyRow({ length }: { length: number }) {
  return (
    <li class="hand-row">
      <span class="sr-only">{t("hand.noWord", { length })}</span>
      <span class="tile-word">
        {Array.from({ length }, (_, slot) => (
          <i key={slot} class="hand-gap" />
        ))}
      </span>
    </li>
  );
}

export function Unused({ tiles, value }: { tiles: readonly string[]; value: number }) {
  return (
    <div class="hand-unused">
      <p class="small muted">{t("hand.unused", { value })}</p>
      <span role="img" aria-label={readOut(tiles)}>
        {tiles.map((tile, index) => (
          <Tile key={index} tile={tile} tone="dim" />
        ))}
      </span>
    </div>
  );
}
