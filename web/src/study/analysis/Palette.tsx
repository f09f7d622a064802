import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Tile } from "../../ui/Tile";
import { t } from "./text";
import type { Editor } from "./useEditor";

/** For screens without keys. With keys it is passed over, since the board takes them itself. */
export function Palette({ editor, letters }: { editor: Editor; letters: readonly string[] }) {
  const [blank, setBlank] = useState(false);
  const write = (letter: string) => {
    editor.write(blank ? letter.toLowerCase() : letter);
    setBlank(false);
  };
  return (
    <fieldset class="cluster analysis-palette" aria-label={t("palette")}>
      <div class="tile-buttons">
        {letters.map((letter) => (
          <button
            key={letter}
            type="button"
            tabIndex={-1}
            aria-label={letter}
            onClick={() => write(letter)}
          >
            <Tile tile={blank ? letter.toLowerCase() : letter} />
          </button>
        ))}
      </div>
      <span class="cluster">
        <Button size="small" aria-pressed={blank} onClick={() => setBlank(!blank)}>
          {t("palette.blank")}
        </Button>
        <Button size="small" onClick={editor.erase}>
          {t("palette.erase")}
        </Button>
        <Button size="small" kind="primary" onClick={editor.lift}>
          {t("palette.done")}
        </Button>
      </span>
    </fieldset>
  );
}
