import { useState } from "preact/hooks";
import { Board, type BoardProps } from "../../board/Board";
import type { Setting } from "../../scrabble/rules/setting";
import { Button } from "../../ui/Button";
import { Tile } from "../../ui/Tile";
import { t } from "./text";
import type { Editor } from "./useEditor";

interface EditedBoardProps extends Pick<BoardProps, "ghost" | "ghostTone" | "badge"> {
  editor: Editor;
  setting: Setting;
}

export function EditedBoard({ editor, setting, ...shown }: EditedBoardProps) {
  return (
    <Board
      {...shown}
      grid={setting.grid}
      cells={setting.cells}
      values={setting.values}
      arrow={editor.pen}
      cursor={editor.cursor}
      onWalk={editor.walk}
      onTap={editor.tap}
    />
  );
}

/** For screens without keys. With keys it is passed over, since the board takes them itself. */
export function Palette({ editor, letters }: { editor: Editor; letters: readonly string[] }) {
  const [blank, setBlank] = useState(false);
  const write = (letter: string) => {
    editor.write(blank ? letter.toLowerCase() : letter);
    setBlank(false);
  };
  return (
    <fieldset class="analysis-palette" aria-label={t("palette")}>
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
