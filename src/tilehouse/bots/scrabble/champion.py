"""The strongest move that a given time can find, on one thread."""

import math
from collections.abc import Sequence
from random import Random
from time import monotonic

from tilehouse.bots.scrabble.equity import static_move
from tilehouse.bots.scrabble.shortlist import shortlist
from tilehouse.engine.endgame import preendgame
from tilehouse.engine.endgame import solver as endgame
from tilehouse.engine.inference.clues import Clue
from tilehouse.engine.inference.kept import DEFAULT_RACKS, infer
from tilehouse.engine.judge.judge import can_be_judged, judge_for
from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation import closing
from tilehouse.engine.simulation.kept import WeightedLeave
from tilehouse.engine.simulation.simulate import simulate
from tilehouse.games.scrabble.position import Position

# With less time than this, a search is noisier than static equity.
_LEAST_SECONDS = 0.02
# These turn a time into a count of playouts, and that into the endgame search's positions.
_ITERATIONS_A_SECOND = 20_000
_NODES_AN_ITERATION = 5
# The playouts that pay for one rack of inference. From too few racks it is only noise.
_ITERATIONS_A_RACK, _FEWEST_RACKS = 5, 300
_ITERATIONS_TO_THE_END = 5
# For each size of the bag, the least work of which half goes to the solver, for the last word on
# the best few moves. With less it would not get deep enough to know better.
_ITERATIONS_TO_SOLVE = {1: 16_000, 2: 30_000, 3: 70_000}
_MOST_SOLVED = 4


def champion_move(
    engine: Engine,
    position: Position,
    rng: Random,
    seconds: float,
    iterations: int | None = None,
    clue: Clue | None = None,
) -> Candidate:
    """With `iterations` that much work is done whatever time it takes, so a seed fixes the move.

    `clue` is what the table saw of the last player's move.
    """
    if iterations is None and seconds < _LEAST_SECONDS:
        return static_move(engine, position)
    players, deadline = len(position.racks), monotonic() + seconds
    nodes = iterations and iterations * _NODES_AN_ITERATION
    if players == 2 and position.undrawn == 0:
        found = endgame.solve(engine, position, seconds=None if nodes else seconds, nodes=nodes)
        return engine.judge(position, found.line[0])
    # The first search with a word list builds a table, and the clock runs meanwhile.
    engine.prepare(position.layout.size)
    judge = judge_for(engine, position.layout) if can_be_judged(position) else None
    seconds = deadline - monotonic()
    if iterations is None and seconds < _LEAST_SECONDS / 2:
        return static_move(engine, position)

    work = iterations or round(seconds * _ITERATIONS_A_SECOND)
    if closing.is_closing(position):
        kept = _probably_kept(engine, position, clue, work, rng)
        return _closing_move(engine, position, rng, kept, work, None if iterations else deadline)
    moves = shortlist(engine, position, judge)
    if len(moves) == 1:
        return moves[0]
    kept = _probably_kept(engine, position, clue, work, rng)
    simulation = simulate(
        engine,
        position,
        seconds=None if iterations else _time_until(deadline),
        iterations=iterations,
        plies=players,
        seed=rng.getrandbits(64),
        among=moves,
        settle=True,
        kept=kept,
        judge=judge,
    )
    return simulation.plays[0].candidate


def _closing_move(
    engine: Engine,
    position: Position,
    rng: Random,
    kept: Sequence[WeightedLeave],
    work: int,
    deadline: float | None,
) -> Candidate:
    """With no deadline it goes by the work."""
    bag, rack_size = position.bag_size, position.layout.rack_size
    solves = bag <= preendgame.most_in_bag(position) and len(position.rack) == rack_size
    solves = solves and work >= _ITERATIONS_TO_SOLVE.get(bag, math.inf)
    parts = 2 if solves else 1
    playouts = max(1, work // parts // _ITERATIONS_TO_THE_END) if deadline is None else None
    seconds = _time_until(deadline or 0) / parts
    moves = closing.ranked_moves(engine, position, rng, seconds, playouts, kept)
    # After a move that leaves tiles, the solver would let both sides see the bag.
    emptying = [move for move in moves if move.play and len(move.play.new_tiles) >= bag]
    if not solves or emptying[:1] != moves[:1]:
        return moves[0]
    solved = preendgame.solve(
        engine,
        position,
        seconds=None if deadline is None else _time_until(deadline),
        nodes=work // parts * _NODES_AN_ITERATION if deadline is None else None,
        among=emptying[:_MOST_SOLVED],
        kept=kept,
    )
    return engine.judge(position, solved.options[0].play)


def _time_until(deadline: float) -> float:
    return max(0.0, deadline - monotonic())


def _probably_kept(
    engine: Engine, position: Position, clue: Clue | None, work: int, rng: Random
) -> Sequence[WeightedLeave]:
    racks = min(work // _ITERATIONS_A_RACK, DEFAULT_RACKS)
    if not clue or racks < _FEWEST_RACKS or not position.bag_size:
        return ()
    return infer(engine, position, clue, racks=racks, seed=rng.getrandbits(64)).leaves
