"""What each part of the champion adds to the winning chance of a turn in the middle game.

Several ways of choosing get the same positions of static games, and a count of playouts each.
Where they differ, their moves are compared by a longer search that knows what the opponent kept.
Each position is added to the log, and a run goes on from what the log holds.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random

from benchmarks.engine.pairs import mean_and_margin
from benchmarks.engine.positions import loaded_engine
from tilehouse.bots.scrabble import champion
from tilehouse.bots.scrabble.shortlist import shortlist
from tilehouse.bots.scrabble.thinking import action_for
from tilehouse.engine.inference.clues import Clue, clue_in_view
from tilehouse.engine.judge.judge import judge_for
from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation.learned import learned_move
from tilehouse.engine.simulation.simulate import simulate
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.sitting import Sitting

# Positions in which one side has less of a chance than this are left out.
OPEN = 0.15
REFERENCE_PLIES, REFERENCE_DEALS = 4, 500


@dataclass(frozen=True)
class Case:
    position: Position
    clue: Clue | None
    kept: tuple[str, ...]


def cases(engine: Engine, bags: range) -> Iterator[Case]:
    for seed in count(10**6):
        game, kept = Sitting(2, 0, Random(seed), engine.words), ()
        while game.state.bag and game.state.result is None:
            view = game.view()
            move = engine.best(position := view.position())
            if position.bag_size in bags:
                (chance,) = judge_for(engine, position.layout).chances(position, [move])
                if OPEN < chance < 1 - OPEN:
                    yield Case(position, clue_in_view(view), kept)
            game.act(action_for(move))
            kept = move.leave


def ways(engine: Engine, case: Case, iterations: int) -> dict[str, Callable[[], Candidate]]:
    """The counts are scaled so that each takes about as long."""
    position, judge = case.position, judge_for(engine, case.position.layout)
    search = partial(simulate, engine, position, seed=1, settle=True)

    def plain() -> Candidate:
        moves = shortlist(engine, position, None)
        return search(iterations=iterations, among=moves).plays[0].candidate

    def judged(plies: int, share: float) -> Candidate:
        moves, work = shortlist(engine, position, judge), round(iterations * share)
        return search(iterations=work, among=moves, plies=plies, judge=judge).plays[0].candidate

    def informed() -> Candidate:
        work = round(iterations * 0.65)
        return champion.champion_move(engine, position, Random(1), 0, work, case.clue)

    return {
        "plain": plain,
        "static": lambda: engine.best(position),
        "learned": lambda: learned_move(engine, position),
        "judged": lambda: judged(2, 0.75),
        "deeper": lambda: judged(4, 0.4),
        "inferring": informed,
    }


def true_chances(engine: Engine, case: Case, moves: list[Candidate]) -> list[float]:
    position, kept = case.position, [(case.kept, 1.0)]
    rows = simulate(
        engine,
        position,
        iterations=REFERENCE_DEALS * len(moves),
        plies=REFERENCE_PLIES,
        seed=2,
        among=moves,
        prune=False,
        kept=kept,
        judge=judge_for(engine, position.layout),
    ).plays
    return [next(row.win for row in rows if row.candidate == move) for move in moves]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ways", nargs="+", help="each is compared with the first; see `ways`")
    parser.add_argument("--log", type=Path, required=True, help="one for each set of options")
    parser.add_argument("--words", help="a word list's name or file")
    parser.add_argument("--bags", type=int, nargs=2, default=(21, 86), help="least and most")
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--iterations", type=int, default=4000)
    options = parser.parse_args()
    engine, bags = loaded_engine(options.words), range(options.bags[0], options.bags[1] + 1)
    options.log.touch()
    rows = [json.loads(line) for line in options.log.read_text().splitlines()]
    with options.log.open("a") as log:
        for case in islice(cases(engine, bags), len(rows), options.positions):
            choosers = ways(engine, case, options.iterations)
            chosen = {name: choosers[name]() for name in options.ways}
            moves = list(dict.fromkeys(chosen.values()))
            chances = true_chances(engine, case, moves) if len(moves) > 1 else [0]
            rows.append({name: chances[moves.index(move)] for name, move in chosen.items()})
            print(json.dumps(rows[-1]), file=log, flush=True)
    first, *others = options.ways
    print(f"Against {first}, in {len(rows)} positions, with 95% intervals:")
    for name in others:
        gain, margin = mean_and_margin([row[name] - row[first] for row in rows])
        print(f"{name:<10}{gain:+.2%} a turn ({gain - margin:+.2%} to {gain + margin:+.2%})")


if __name__ == "__main__":
    main()
