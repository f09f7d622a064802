import type { ComponentChildren } from "preact";
import { useReducer, useRef, useState } from "preact/hooks";
import { ensureUser } from "../../app/name";
import { formatList } from "../../i18n/format";
import { api } from "../../net/api";
import { showError } from "../../net/problem";
import type { NewTry, Puzzle, PuzzleTry, ReviewedMove } from "../../net/wire";
import { t as scrabble } from "../../scrabble/text";
import { describeMove } from "../../study/moves";
import { bagSize, readCgp } from "../../study/position";
import { TryStage } from "../../study/TryStage";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { useConfirm } from "../../ui/Dialog";
import { tileName } from "../../ui/Tile";
import { Answer } from "./Answer";
import { Kinds } from "./Frame";
import { t } from "./text";

interface SolvingProps {
  first: Puzzle;
  heading: string;
  /** What to do next, once it is over. */
  ending: ComponentChildren;
  /** Whether the board takes the focus at once. */
  focus?: boolean;
  children?: ComponentChildren;
}

export function Solving({ first, heading, ending, focus, children }: SolvingProps) {
  const [puzzle, setPuzzle] = useReducer(newerPuzzle, first);
  const judged = useRef(new Map<string, string>()).current;
  const [found, setFound] = useState<ReviewedMove>();
  const { played, answer } = puzzle;
  const task = played
    ? t("task.missed", {
        kind: played.kind,
        move: describeMove(played),
        tiles: played.notation.slice(1),
      })
    : t("task.daily");

  const post = async <Reply,>(step: string, body?: NewTry) => {
    await ensureUser();
    return api<Reply>(`${puzzle.path}/${step}`, "POST", body);
  };
  const judge = async (action: NewTry["action"]) => {
    // The same move again is no new try.
    const known = judged.get(JSON.stringify(action));
    if (known) return t("miss", { move: known });
    const { puzzle: next, move } = await post<PuzzleTry>(`try?seen=${puzzle.tries}`, { action });
    setPuzzle(next);
    if (next.status === "solved") setFound(move);
    else judged.set(JSON.stringify(action), describeMove(move));
    return next.status === "solved" ? describeMove(move) : t("miss", { move: describeMove(move) });
  };
  const hint = () =>
    post<Puzzle>(`hint?seen=${puzzle.hints}`).then((next) => {
      setPuzzle(next);
      announce(cluesOf(next).at(-1) ?? "");
    }, showError);
  const show = () => post<Puzzle>("show").then(setPuzzle, showError);
  const [ask, question] = useConfirm(t("show.text"), {
    title: t("show.title"),
    confirm: t("show"),
    onConfirm: show,
  });

  const top = <Kinds kind={played ? "missed" : "daily"} waiting={puzzle.missed_waiting} />;
  if (answer) {
    const isNews = first.status === "open";
    return (
      <Answer puzzle={puzzle} move={found ?? answer} top={top} ending={ending} isNews={isNews}>
        {children}
      </Answer>
    );
  }
  const clues = cluesOf(puzzle);
  const position = readCgp(puzzle.cgp);
  const [own = 0, ...others] = position.scores;
  const bag = bagSize(puzzle.equipment, position);
  return (
    <TryStage
      equipment={puzzle.equipment}
      cgp={puzzle.cgp}
      top={top}
      prompt={clues.join(" ") || task}
      focus={focus}
      keptAs={puzzle.path}
      onTry={judge}
      buttons={
        <Button icon="hint" data-stepwise disabled={puzzle.clues.start !== null} onClick={hint}>
          {scrabble("hint")}
        </Button>
      }
    >
      <section class="stage-panel puzzle-task">
        <h2>{heading}</h2>
        <p>
          {task} {t(puzzle.everyday ? "everyday" : "rare")}
        </p>
        <p class="small muted">{t("standing", { own, other: Math.max(...others), bag })}</p>
        {clues.length > 0 && (
          <ol class="notice puzzle-clues" aria-label={t("clues")}>
            {clues.map((clue) => (
              <li key={clue}>{clue}</li>
            ))}
          </ol>
        )}
        <Button icon="eye" onClick={played ? show : ask}>
          {t("show")}
        </Button>
      </section>
      {children}
      {question}
    </TryStage>
  );
}

/** Answers can overtake each other. */
function newerPuzzle(shown: Puzzle, next: Puzzle): Puzzle {
  const steps = ({ tries, hints }: Puzzle) => tries + hints;
  const isStale = shown.status !== "open" || steps(next) < steps(shown);
  return next.status === "open" && isStale ? shown : next;
}

function cluesOf({ clues: { score, tiles, start }, equipment }: Puzzle): string[] {
  const clues = [];
  if (score !== null) clues.push(t("clue.score", { score }));
  if (tiles?.length === equipment.layout.rack_size)
    clues.push(t("clue.rack", { tiles: tiles.length }));
  else if (tiles) clues.push(t("clue.tiles", { tiles: formatList(tiles.map(tileName)) }));
  if (start) clues.push(t("clue.start", { square: start, down: /^\D/.test(start) }));
  return clues;
}
