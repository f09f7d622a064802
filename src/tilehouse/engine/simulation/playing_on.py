"""Checks a position, and sets up the kernel that plays on from it."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain

from tilehouse.engine.judge.judge import Judge
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation.kept import WeightedLeave, packed_leaves
from tilehouse.engine.simulation.kernel.playouts import Playouts
from tilehouse.engine.simulation.winning import win_curves
from tilehouse.errors import InputError
from tilehouse.games.scrabble.position import Position

_LARGEST_SCORE = 10**8


def playouts_maker(
    engine: Engine,
    position: Position,
    plies: int,
    kept: Iterable[WeightedLeave],
    judge: Judge | None,
) -> Callable[[], Playouts]:
    compiled = engine.compiled(position)
    position.check()
    if not position.rack:
        raise InputError("The rack on turn is empty, so there is nothing to simulate.")
    if max(map(abs, (*position.scores, position.scoreless_turns))) > _LARGEST_SCORE:
        raise InputError("The scores are too large to simulate.")
    if judge and (judge.engine, judge.layout, 2) != (engine, position.layout, len(position.racks)):
        raise InputError("A judge needs its own engine and board, and two players.")
    racks = [engine.alphabet.rack(rack) for rack in position.racks]
    unknown = Counter(position.unseen) - Counter(chain(*position.racks[1:]))
    pool = engine.alphabet.rack(unknown.elements())
    table = array("d", chain(*win_curves(position.tile_set, position.layout))).tobytes()
    scores, scoreless = position.scores, position.scoreless_turns
    leaves = packed_leaves(engine.alphabet, position, kept)

    def new_playouts() -> Playouts:
        player = engine.player(position.layout)
        playouts = Playouts(player, compiled, racks, scores, scoreless, pool, table, plies)
        playouts.draw_leaves_from(*leaves)
        if judge:
            playouts.judge_by(judge.appraiser(player))
        return playouts

    return new_playouts
