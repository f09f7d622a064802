"""From an event to the next state. This needs no chance, word list or scoring."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.events import (
    Challenged,
    Ended,
    Left,
    Played,
    ScrabbleEvent,
    Skipped,
    Started,
    Swapped,
)
from tilehouse.games.scrabble.placing import without_tiles
from tilehouse.games.scrabble.state import HistoryLine, ScrabbleState, Undo
from tilehouse.games.tiles import as_held

Item = TypeVar("Item")


def apply(state: ScrabbleState | None, event: ScrabbleEvent) -> ScrabbleState:
    if isinstance(event, Started):
        return _started(event)
    assert state is not None, "A game's first event starts it."
    match event:
        case Played():
            return _played(state, event)
        case Swapped():
            return _swapped(state, event)
        case Skipped():
            line = HistoryLine(kind="skip", seat=event.seat, total=state.scores[event.seat])
            return _scoreless_turn(state, line, event.at)
        case Challenged():
            return _withdrawn(state, event) if event.invalid else _upheld(state, event)
        case Left():
            return _left(state, event)
        case Ended():
            return _ended(state, event)


def _started(event: Started) -> ScrabbleState:
    return ScrabbleState(
        options=event.options,
        tile_set=event.tile_set,
        words_name=event.words_name,
        board=Board.empty(event.layout),
        bag=_bag(event.tile_set.all_tiles(), taken=sum(event.racks, ())),
        racks=event.racks,
        scores=(0,) * len(event.racks),
        turn=event.first,
        clocks=event.options.starting_clocks(len(event.racks), event.first),
    )


def _played(state: ScrabbleState, event: Played) -> ScrabbleState:
    seat, total = event.seat, state.scores[event.seat] + event.score
    rack = without_tiles(state.racks[seat], event.play.new_tiles) + event.drawn
    line = HistoryLine(
        kind="play", seat=seat, points=event.score, total=total, play=event.play, words=event.words
    )
    undo = Undo(event, state.racks[seat], state.scoreless_turns, len(state.history))
    state = replace(
        state,
        board=state.board.with_play(event.play),
        bag=_bag(state.bag, taken=event.drawn),
        racks=_with(state.racks, seat, rack),
        scores=_with(state.scores, seat, total),
        scoreless_turns=0,
        history=(*state.history, line),
        undo=None if state.options.validation == "automatic" else undo,
        went_out=None if rack else event,
    )
    return _ask(state, state.seat_after(seat), event.at)


def _swapped(state: ScrabbleState, event: Swapped) -> ScrabbleState:
    seat = event.seat
    rack = without_tiles(state.racks[seat], event.returned) + event.drawn
    bag = _bag(state.bag + event.returned, taken=event.drawn)
    line = HistoryLine(kind="swap", seat=seat, total=state.scores[seat], swapped=len(event.drawn))
    racks = _with(state.racks, seat, rack)
    state = replace(state, bag=bag, racks=racks, swaps=(*state.swaps, event))
    return _scoreless_turn(state, line, event.at)


def _scoreless_turn(state: ScrabbleState, line: HistoryLine, at: float) -> ScrabbleState:
    history, count = (*state.history, line), state.scoreless_turns + 1
    state = replace(state, history=history, scoreless_turns=count, undo=None)
    return _ask(state, state.seat_after(line.seat), at)


def _withdrawn(state: ScrabbleState, event: Challenged) -> ScrabbleState:
    assert state.undo is not None
    played, index = state.undo.played, state.undo.history_index
    seat, total = played.seat, state.scores[played.seat] - played.score
    # A player who has left since has no rack to take the tiles back.
    gone = seat in state.departed
    returned = tuple(map(as_held, played.play.new_tiles)) if gone else played.drawn
    line = HistoryLine(
        kind="withdrawn",
        seat=seat,
        points=-played.score,
        total=total,
        words=event.invalid,
        challenger=event.seat,
    )
    state = replace(
        state,
        board=state.board.without_play(played.play),
        bag=_bag(state.bag + returned),
        racks=_with(state.racks, seat, () if gone else state.undo.rack),
        scores=_with(state.scores, seat, total),
        scoreless_turns=state.undo.scoreless_turns + 1,
        history=(*_with(state.history, index, replace(state.history[index], struck=True)), line),
        undo=None,
        went_out=None,
    )
    return _ask(state, event.seat, event.at)


def _upheld(state: ScrabbleState, event: Challenged) -> ScrabbleState:
    assert state.undo is not None
    seat = event.seat if event.loses_turn else state.undo.played.seat
    line = HistoryLine(
        kind="lost_turn" if event.loses_turn else "bonus",
        seat=seat,
        points=event.bonus,
        total=state.scores[seat] + event.bonus,
        words=event.words,
        challenger=event.seat,
    )
    if event.loses_turn:
        return _scoreless_turn(state, line, event.at)
    scores = _with(state.scores, seat, line.total)
    state = replace(state, scores=scores, history=(*state.history, line), undo=None)
    return _ask(state, event.seat, event.at)


def _left(state: ScrabbleState, event: Left) -> ScrabbleState:
    seat = event.seat
    line = HistoryLine(kind=event.how, seat=seat, total=state.scores[seat])
    state = replace(state, departed=(*state.departed, seat), history=(*state.history, line))
    if len(state.playing) > 1:
        bag = _bag(state.bag + state.racks[seat])
        state = replace(state, bag=bag, racks=_with(state.racks, seat, ()))
    if state.went_out and state.went_out.seat == seat:
        return _ask(replace(state, went_out=None), state.turn, event.at)
    return _ask(state, state.seat_after(seat), event.at) if seat == state.turn else state


def _ended(state: ScrabbleState, event: Ended) -> ScrabbleState:
    return replace(
        state,
        scores=tuple(score.total for score in event.result.scores),
        clocks=state.clocks and state.clocks.switched(None, event.at),
        decision=state.decision + 1,
        undo=None,
        result=event.result,
    )


def _ask(state: ScrabbleState, seat: int, at: float) -> ScrabbleState:
    """Opens the next decision. The clocks stop while a play that went out is weighed."""
    clocks = state.clocks and state.clocks.switched(None if state.went_out else seat, at)
    return replace(state, turn=seat, clocks=clocks, decision=state.decision + 1)


def _bag(tiles: Iterable[str], taken: Iterable[str] = ()) -> tuple[str, ...]:
    bag = sorted(tiles)
    for tile in filter(bag.__contains__, taken):
        bag.remove(tile)
    return tuple(bag)


def _with(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
