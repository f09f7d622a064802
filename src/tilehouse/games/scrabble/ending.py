"""When a game of Scrabble is over, and its last arithmetic."""

from tilehouse.games.scrabble.apply import apply
from tilehouse.games.scrabble.events import (
    Ended,
    Ending,
    FinalScore,
    Left,
    Played,
    ScrabbleEvent,
    ScrabbleResult,
)
from tilehouse.games.scrabble.state import ScrabbleState


def with_ending(before: ScrabbleState, event: ScrabbleEvent, now: float) -> list[ScrabbleEvent]:
    """The event, followed by `Ended` if it ends the game."""
    # A play that draws tiles cannot end the game, and most do.
    if isinstance(event, Played) and event.drawn:
        return [event]
    state = apply(before, event)
    if isinstance(event, Left):
        result = _result(state, event.how, event.seat, now) if len(state.playing) == 1 else None
    elif state.went_out and not state.undo:
        result = result_of_going_out(state, now)
    else:
        result = _result(state, "scoreless", None, now) if state.is_stalled else None
    return [event, Ended(at=now, result=result)] if result else [event]


def result_of_going_out(state: ScrabbleState, now: float) -> ScrabbleResult:
    assert state.went_out is not None
    return _result(state, "went_out", state.went_out.seat, now)


def _result(state: ScrabbleState, ending: Ending, seat: int | None, now: float) -> ScrabbleResult:
    rack_points = _rack_points(state, ending, seat)
    penalties = [state.clocks.penalty(each, now) if state.clocks else 0 for each in state.seats]
    totals = [state.scores[each] + rack_points[each] - penalties[each] for each in state.seats]
    scores = (
        FinalScore(
            before=state.scores[each],
            rack=state.racks[each],
            rack_points=rack_points[each],
            penalty=penalties[each],
            total=totals[each],
            rank=_rank(state, totals, each),
        )
        for each in state.seats
    )
    return ScrabbleResult(ending, seat, tuple(scores))


def _rack_points(state: ScrabbleState, ending: Ending, seat: int | None) -> list[int]:
    values = [state.tile_set.total(rack) for rack in state.racks]
    if ending == "scoreless":
        return [-value for value in values]
    if ending != "went_out":
        return [0] * len(values)
    if state.options.ending == "double":
        return [2 * sum(values) if each == seat else 0 for each in state.seats]
    return [sum(values) if each == seat else -values[each] for each in state.seats]


def _rank(state: ScrabbleState, totals: list[int], seat: int) -> int:
    """Whoever left first ranks last."""
    if seat in state.departed:
        return len(totals) - state.departed.index(seat)
    return 1 + sum(totals[other] > totals[seat] for other in state.playing)
