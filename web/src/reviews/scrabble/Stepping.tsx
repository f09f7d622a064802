import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { withPlacements } from "../../board/grid";
import { ShownRack } from "../../board/ShownRack";
import { Stage } from "../../board/Stage";
import { errorText } from "../../net/problem";
import type { ReviewedMove, TurnReview } from "../../net/wire";
import { placementsOf } from "../../scrabble/rules/setting";
import { laidOut } from "../../study/moves";
import { readCgp, settingAt } from "../../study/position";
import { useWhyWaiting } from "../../study/Waiting";
import { announce, useAnnounced } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { useKeys } from "../../ui/useKeys";
import type { ReviewContext } from "./context";
import { Graph } from "./Graph";
import { Summary } from "./Summary";
import { tellStanding, tellStep } from "./speech";
import { TurnCard } from "./TurnCard";
import { t } from "./text";
import type { Deepening } from "./useDeepening";
import { Warnings } from "./Warnings";

/** A turn is read out once the stepping has rested on it. */
const REST_MS = 300;

interface SteppingProps {
  context: ReviewContext;
  deepening: Deepening;
  /** From trying a turn again. */
  returned: boolean;
  onRetry: () => void;
  onPlayerChosen: () => void;
}

export function Stepping({ context, deepening, returned, onRetry, onPlayerChosen }: SteppingProps) {
  const { step, goTo, names } = context;
  const { turns, warnings = [] } = context.review;
  const turn = turns[step - 1];
  const [choice, setChoice] = useState<{ step: number; move: ReviewedMove }>();
  const move = choice?.step === step ? choice.move : turn?.played;
  const next = useRef<HTMLDivElement>(null);
  const isDeepening = deepening.done < deepening.count && !deepening.error;
  const busy = useWhyWaiting(isDeepening ? deepening.done : null);

  useKeys(({ key }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) goTo(step + by);
    else if (key === "0") announce(tellStanding(context));
    else return false;
    return true;
  });
  useLayoutEffect(() => {
    if (returned) document.querySelector<HTMLElement>(".review-retry")?.focus();
  }, []);
  const focusNext = () =>
    next.current?.querySelector<HTMLElement>(".review-next")?.focus({ preventScroll: true });
  const shownStep = useRef(step);
  useLayoutEffect(() => {
    document.querySelector(".stage-rest")?.scrollTo(0, 0);
    // An arrow key can step away from the very control that has the focus.
    if (step !== shownStep.current && document.activeElement === document.body) focusNext();
    shownStep.current = step;
  }, [step]);
  useAnnounced(tellStep(context), REST_MS, step);

  /** For buttons that vanish with the step. */
  const jumpTo = (to: number) => {
    goTo(to);
    focusNext();
    scrollTo(0, 0);
  };

  const last = turns.at(-1) as TurnReview;
  const { grid, cells, values } = settingAt(context.equipment, readCgp((turn ?? last).cgp));
  const { played, withdrawn } = turn ?? last;
  const isPlayed = !move || move.notation === played.notation;
  const made = placementsOf(grid, withdrawn ? null : played.play);
  const shown = isPlayed
    ? {
        ...laidOut(grid, move, "bad"),
        cells: withPlacements(cells, made),
        marked: turn && made.map(({ square }) => square),
      }
    : { ...laidOut(grid, move), cells };
  const controls = (
    <div ref={next} class="rack-line review-steps">
      {turn && (
        <Button
          icon="back"
          label={t("previous")}
          onClick={() => (step > 1 ? goTo : jumpTo)(step - 1)}
        />
      )}
      {turn && (
        <ShownRack
          tiles={turn.rack}
          slots={context.equipment.layout.rack_size}
          values={values}
          label={t("rackOf", { name: names[turn.player] ?? "" })}
        />
      )}
      <Button
        key="next"
        class="review-next"
        kind="primary"
        icon={turn ? (turn === last ? "list" : "next") : "play"}
        label={turn && t(turn === last ? "summary" : "next")}
        onClick={() => goTo(turn === last ? 0 : step + 1)}
      >
        {!turn && t("begin")}
      </Button>
    </div>
  );

  return (
    <Stage
      class="study review"
      top={<Graph context={context} deepening={deepening} />}
      board={<Board grid={grid} values={values} {...shown} />}
      controls={controls}
    >
      {deepening.error && (
        <div class="notice review-paused small" role="status">
          <p>{t("deep.stopped", { reason: errorText(deepening.error) })}</p>
          <Button size="small" onClick={deepening.resume}>
            {t("deep.again")}
          </Button>
        </div>
      )}
      {busy && (
        <p class="notice review-paused small">
          {t("deep.slow")} {busy}
        </p>
      )}
      <Warnings
        key={step}
        warnings={warnings.filter((warning) => !turn || warning.turn === turn.number)}
        goTo={turn ? undefined : jumpTo}
      />
      {turn && move ? (
        <TurnCard
          context={{ ...context, goTo: jumpTo }}
          turn={turn}
          chosen={move}
          onChoose={(chosen) => setChoice({ step, move: chosen })}
          onRetry={onRetry}
        />
      ) : (
        <Summary context={{ ...context, goTo: jumpTo }} onPlayerChosen={onPlayerChosen} />
      )}
    </Stage>
  );
}
