import { type Dictionary, WordButton } from "../words/Definition";
import "./study.css";

/** Words that each explain themselves on a tap. */
export function Meanings(props: { words: readonly string[]; dictionary: Dictionary }) {
  return (
    <ul class="plain-list word-chips">
      {[...new Set(props.words)].map((word) => (
        <li key={word}>
          <WordButton word={word} dictionary={props.dictionary} class="word-chip">
            {word}
          </WordButton>
        </li>
      ))}
    </ul>
  );
}
