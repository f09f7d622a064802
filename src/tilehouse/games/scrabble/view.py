"""What one seat, or a spectator, may know of a game of Scrabble."""

from dataclasses import dataclass

from tilehouse.games.clock import Clocks
from tilehouse.games.scrabble.board import Board, Play
from tilehouse.games.scrabble.events import Departure, ScrabbleResult
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.scrabble.options import ScrabbleOptions
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.state import HistoryLine, ScrabbleState
from tilehouse.games.tiles import BLANK, TileSet


@dataclass(frozen=True, slots=True)
class ScrabblePlayer:
    """`score` leaves out the overtime penalty until the game is over."""

    score: int
    rack_size: int
    departed: Departure | None


@dataclass(frozen=True, slots=True)
class UnseenTiles:
    """The bag and the other racks together, sorted."""

    tiles: tuple[str, ...]
    vowels: int
    consonants: int
    blanks: int


@dataclass(frozen=True, slots=True)
class OpenPlay:
    """The play that can be challenged. Nothing may tell whether its words are valid.

    `accept_by` is set when it went out: the seat on turn can then only accept, challenge or resign.
    """

    seat: int
    play: Play
    words: tuple[str, ...]
    accept_by: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ScrabbleView:
    options: ScrabbleOptions
    words_name: str
    tile_set: TileSet
    layout: Layout
    # Row by row: "" is an empty square, and a blank is in lower case.
    squares: tuple[str, ...]
    # None for a spectator, whose rack is empty.
    seat: int | None
    rack: tuple[str, ...]
    players: tuple[ScrabblePlayer, ...]
    # None once the game is over.
    turn: int | None
    decision: int
    clocks: Clocks | None
    bag_size: int
    can_swap: bool
    # None where the table hides them.
    unseen: UnseenTiles | None
    scoreless_turns: int
    # Oldest first.
    history: tuple[HistoryLine, ...]
    # The tiles that this seat put back, for each of its swaps in the history.
    own_swaps: tuple[tuple[str, ...], ...] = ()
    # The newest play that lies on the board.
    last_play: Play | None
    open_play: OpenPlay | None
    result: ScrabbleResult | None

    @property
    def board(self) -> Board:
        return Board(self.layout, self.squares)

    def position(self) -> Position:
        """As if this seat were to move. The other racks are unknown until they can be deduced."""
        seat, count = self.seat or 0, len(self.players)
        others = [(seat + step) % count for step in range(1, count)]
        others = [other for other in others if not self.players[other].departed] or others
        scores = tuple(self.players[each].score for each in (seat, *others))
        racks = (self.rack, *[()] * len(others))
        position = Position(self.board, racks, scores, self.scoreless_turns, self.tile_set)
        return position.with_deduced_rack()


def view_of(state: ScrabbleState, seat: int | None) -> ScrabbleView:
    lying = (line.play for line in reversed(state.history) if line.play and not line.struck)
    return ScrabbleView(
        options=state.options,
        words_name=state.words_name,
        tile_set=state.tile_set,
        layout=state.board.layout,
        squares=state.board.squares,
        seat=seat,
        rack=() if seat is None else state.racks[seat],
        players=tuple(_player(state, each) for each in state.seats),
        turn=None if state.result else state.turn,
        decision=state.decision,
        clocks=state.clocks,
        bag_size=len(state.bag),
        can_swap=len(state.bag) >= state.board.layout.rack_size,
        unseen=None if state.options.hide_unseen else _unseen(state, seat),
        scoreless_turns=state.scoreless_turns,
        history=state.history,
        own_swaps=tuple(swap.returned for swap in state.swaps if swap.seat == seat),
        last_play=next(lying, None),
        open_play=_open_play(state),
        result=state.result,
    )


def _player(state: ScrabbleState, seat: int) -> ScrabblePlayer:
    departed: Departure | None = None
    if seat in state.departed:
        resigned = any(line.seat == seat and line.kind == "resigned" for line in state.history)
        departed = "resigned" if resigned else "forfeited"
    return ScrabblePlayer(state.scores[seat], len(state.racks[seat]), departed)


def _unseen(state: ScrabbleState, seat: int | None) -> UnseenTiles:
    others = (rack for each, rack in enumerate(state.racks) if each != seat)
    tiles = tuple(sorted(sum(others, state.bag)))
    vowels, blanks = sum(map(tiles.count, state.tile_set.vowels)), tiles.count(BLANK)
    return UnseenTiles(tiles, vowels, len(tiles) - vowels - blanks, blanks)


def _open_play(state: ScrabbleState) -> OpenPlay | None:
    if state.undo is None:
        return None
    played = state.undo.played
    return OpenPlay(played.seat, played.play, played.words, state.accept_by)
