import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { Stage } from "../../board/Stage";
import type { Puzzle, ReviewedMove } from "../../net/wire";
import { MoveGlossary } from "../../study/Glossary";
import { Meanings } from "../../study/Meanings";
import { MoveTable } from "../../study/MoveTable";
import { describeMove, laidOut } from "../../study/moves";
import { analysisLink, readCgp, settingAt } from "../../study/position";
import { t as common } from "../../study/text";
import { LinkButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Figures } from "../../ui/Figures";
import { Icon } from "../../ui/Icon";
import { t } from "./text";

interface AnswerProps {
  puzzle: Puzzle;
  /** The solver's own move, or else the one that was asked for. */
  move: ReviewedMove;
  top: ComponentChildren;
  ending: ComponentChildren;
  /** It has just ended, so it takes the focus. */
  isNews: boolean;
  children?: ComponentChildren;
}

export function Answer({ puzzle, move, top, ending, isNews, children }: AnswerProps) {
  const [chosen, setChosen] = useState(move);
  const heading = useRef<HTMLHeadingElement>(null);
  const { grid, cells, values } = settingAt(puzzle.equipment, readCgp(puzzle.cgp));
  const solved = puzzle.status === "solved";
  const isListed = puzzle.best.some(({ notation }) => notation === move.notation);
  const rows = puzzle.best.map((best) => ({ move: best, unvalued: false }));
  const dictionary = { path: `${puzzle.path}/words`, language: puzzle.equipment.tile_set.language };

  useLayoutEffect(() => {
    if (!isNews) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Stage
      class="study"
      top={top}
      board={<Board grid={grid} cells={cells} values={values} {...laidOut(grid, chosen)} />}
      controls={
        <h2 ref={heading} tabIndex={-1} class={classes("puzzle-result", solved && "puzzle-solved")}>
          <Icon name={solved ? "star" : "eye"} />
          {t(solved ? "solved" : "shown")} <span>{describeMove(move)}</span>
        </h2>
      }
    >
      <section class="stage-panel">
        {!puzzle.played && (
          <Figures
            figures={[
              [t("tries"), puzzle.tries],
              [t("clues"), puzzle.hints],
              [t("streak"), puzzle.streak],
            ]}
          />
        )}
        {puzzle.played && !solved && <p class="muted">{t("shown.again")}</p>}
        {ending}
      </section>
      <section class="stage-panel">
        <h2>{t("best")}</h2>
        <MoveTable
          label={t("best")}
          rows={isListed ? rows : [...rows, { move, unvalued: true }]}
          chosen={chosen.notation}
          onChoose={setChosen}
        />
        <Meanings words={chosen.words} dictionary={dictionary} />
        <MoveGlossary />
      </section>
      <LinkButton size="small" icon="board" href={analysisLink(puzzle.cgp, puzzle.words)}>
        {common("toAnalysis")}
      </LinkButton>
      {children}
    </Stage>
  );
}
