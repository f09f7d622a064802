"""A game of Scrabble as a series of turns, the same whether it comes from events or from a file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tilehouse.formats.warnings import RecordWarning
from tilehouse.games.scrabble.apply import apply
from tilehouse.games.scrabble.board import Play
from tilehouse.games.scrabble.events import Challenged, Played, ScrabbleEvent, Skipped, Swapped
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.state import ScrabbleState
from tilehouse.games.scrabble.variant import Variant

# A note for people to read. No code looks for it.
OUT_PLAY_STOOD = "This play was challenged, and stood."


@dataclass(frozen=True, slots=True)
class TurnStart:
    """Where a turn begins. Unless `rack_known`, the position's rack is partial or empty."""

    player: int
    position: Position
    rack_known: bool
    bag_size: int
    # In the order of the players, of whom the first moves first.
    scores: tuple[int, ...]
    # False if the record gives a rack that the player cannot have held.
    rack_possible: bool


@dataclass(frozen=True, slots=True)
class Written:
    """What only a file has: a turn's line, its rack as written, and a swap that names no tiles."""

    line: int = 0
    rack: tuple[str, ...] = ()
    unnamed_swap: int = 0


@dataclass(frozen=True, slots=True)
class Turn:
    """A play or a swap, or with neither a skip."""

    start: TurnStart
    play: Play | None = None
    points: int = 0
    swapped: tuple[str, ...] = ()
    # The play was challenged off.
    withdrawn: bool = False
    # The skip was the price of a challenge that failed.
    failed_challenge: bool = False
    note: str = ""
    written: Written = Written()


@dataclass(frozen=True, slots=True, kw_only=True)
class Transcript:
    """A whole game, or its start. `winners` has several for a draw, and none without a result."""

    variant: Variant
    lexicon: str
    names: tuple[str, ...]
    totals: tuple[int, ...]
    turns: tuple[Turn, ...]
    finished: bool
    winners: tuple[int, ...]
    title: str = ""
    warnings: tuple[RecordWarning, ...] = ()


def transcribe_events(events: Sequence[ScrabbleEvent], names: Sequence[str]) -> Transcript:
    """The turns of a game that was played by our own rules. `names` go by seat."""
    state, seats = apply(None, events[0]), seats_in_order(events)
    turns: list[Turn] = []
    for event in events[1:]:
        match event:
            case Played():
                turns.append(Turn(_turn_start(state, seats), event.play, event.score))
            case Swapped():
                turns.append(Turn(_turn_start(state, seats), swapped=tuple(sorted(event.returned))))
            case Skipped():
                turns.append(Turn(_turn_start(state, seats)))
            case Challenged() if event.invalid:
                turns[-1] = replace(turns[-1], withdrawn=True)
            case Challenged(loses_turn=True) if state.went_out:
                turns[-1] = replace(turns[-1], note=OUT_PLAY_STOOD)
            case Challenged(loses_turn=True):
                turns.append(Turn(_turn_start(state, seats), failed_challenge=True))
        state = apply(state, event)
    ranks = [state.result.scores[seat].rank for seat in seats] if state.result else []
    return Transcript(
        variant=state.variant,
        lexicon=state.words_name,
        names=tuple(names[seat] for seat in seats),
        totals=tuple(state.scores[seat] for seat in seats),
        turns=tuple(turns),
        finished=state.result is not None,
        winners=tuple(player for player, rank in enumerate(ranks) if rank == 1),
    )


def seats_in_order(events: Sequence[ScrabbleEvent]) -> list[int]:
    """The seat of each player, starting with the one who moved first."""
    state = apply(None, events[0])
    return [(state.turn + step) % len(state.seats) for step in state.seats]


def _turn_start(state: ScrabbleState, seats: list[int]) -> TurnStart:
    """The position shows only what the player on turn could know."""
    position = state.position()
    hidden = [()] * (len(position.racks) - 1)
    position = replace(position, racks=(tuple(sorted(position.rack)), *hidden)).with_deduced_rack()
    scores = tuple(state.scores[seat] for seat in seats)
    return TurnStart(seats.index(state.turn), position, True, len(state.bag), scores, True)
