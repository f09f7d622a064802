"""The choice between playing, swapping and skipping."""

from collections.abc import Iterable

from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.search import Engine
from tilehouse.games.scrabble.position import SCORELESS_TURNS_EACH, Position


def best_of(engine: Engine, position: Position, plays: Iterable[Candidate | None]) -> Candidate:
    """The highest equity among these plays and the swaps, or a skip when there is neither."""
    moves = filter(None, (*plays, *engine.swaps(position)[:1]))
    return max(moves, key=lambda move: move.equity, default=None) or engine.judge(position)


def static_move(engine: Engine, position: Position) -> Candidate:
    """As `engine.best`, but with no wait for the table that that builds when first used."""
    return best_of(engine, position, engine.plays(position, 1))


def must_score(position: Position) -> bool:
    """Whether one more swap could let the game end on scoreless turns, with the mover behind."""
    turns_left = SCORELESS_TURNS_EACH * len(position.racks) - position.scoreless_turns
    is_safe = position.spread > position.tile_set.total(position.rack)
    return turns_left <= len(position.racks) and not is_safe
