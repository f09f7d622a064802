import { useState } from "preact/hooks";
import { Board, type BoardProps, focusBoard } from "../board/Board";
import { type Cells, squareName, withPlacements } from "../board/grid";
import type { Setting } from "../board/hand";
import { announce } from "../ui/announce";
import { Button } from "../ui/Button";
import { foldAccents } from "../ui/foldAccents";
import { Tile, tileName } from "../ui/Tile";
import { useKeys } from "../ui/useKeys";
import { erased, type Pen, type Stroke, tapped, written } from "./editing";
import { t } from "./text";

export interface Editor {
  pen: Pen | null;
  cursor: number;
  walk: (square: number) => void;
  tap: (square: number) => void;
  write: (tile: string) => void;
  erase: () => void;
  lift: () => void;
}

/** Writes any letters on the board, from the keyboard or the palette. */
export function useEditor(setting: Setting, onChange: (cells: Cells) => void): Editor {
  const [pen, setPen] = useState<Pen | null>(null);
  const [walked, setWalked] = useState(setting.grid.star);
  const cursor = pen?.square ?? walked;
  const aimed = pen ?? { square: cursor, direction: "across" };
  const apply = (stroke: Stroke) => {
    const square = squareName(setting.grid, stroke.square);
    const tile = stroke.tile && tileName(stroke.tile);
    onChange(withPlacements(setting.cells, [stroke]));
    setPen(stroke.pen);
    announce(tile ? t("said.laid", { tile, square }) : t("said.erased", { square }));
  };
  const point = (square: number, next: Pen | null) => {
    setWalked(square);
    setPen(next);
  };
  const editor: Editor = {
    pen,
    cursor,
    walk: (square) => point(square, pen && { ...pen, square }),
    tap: (square) => point(square, tapped(pen, square)),
    write: (tile) => apply(written(setting, aimed, tile)),
    erase: () => apply(erased(setting, aimed)),
    lift: () => point(cursor, null),
  };
  useKeys(({ key, shiftKey, target }) => {
    const letter = foldAccents(key).toUpperCase();
    if (!pen && !(target as Element).closest(".board")) return false;
    if (key === "Escape") editor.lift();
    else if (key === "Backspace" || key === "Delete") editor.erase();
    else if (setting.letters.includes(letter))
      editor.write(shiftKey ? letter.toLowerCase() : letter);
    else return false;
    focusBoard();
    return true;
  });
  return editor;
}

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
