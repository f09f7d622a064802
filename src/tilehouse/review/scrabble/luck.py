"""How kind the bag was."""

from random import Random
from statistics import fmean

from tilehouse.engine.moves.search import Engine
from tilehouse.games.scrabble.position import Position

_DRAWS = 16


def luck_of_draw(engine: Engine, position: Position, kept: tuple[str, ...]) -> float:
    """The best equity of this rack, less its mean over other draws to the tiles kept."""
    pool, count = position.with_rack(kept).unseen, len(position.rack) - len(kept)
    if count <= 0:
        return 0.0
    rng = Random(0)
    racks = (kept + tuple(rng.sample(pool, count)) for _ in range(_DRAWS))
    usual = fmean(engine.best(position.with_rack(rack)).equity for rack in racks)
    return round(engine.best(position).equity - usual, 1)
