from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from random import Random
from typing import IO, Self

from tilehouse.arguments import checked
from tilehouse.bots.scrabble.levels import check_seconds
from tilehouse.bots.scrabble.thinking import action_for
from tilehouse.errors import InputError
from tilehouse.formats import transcript
from tilehouse.formats.gcg import (
    Record,
    load_gcg,
    portable,
    read_gcg,
    record_of,
    transcribe,
    write_gcg,
)
from tilehouse.formats.gcg.record import LOST_TURN
from tilehouse.formats.gcg.turns import turns_of
from tilehouse.formats.notation import write_play, write_swap
from tilehouse.games.scrabble.sitting import Sitting
from tilehouse.games.scrabble.variant import STANDARD
from tilehouse.games.tiles import join_tiles
from tilehouse.review.scrabble.deepening import deep_review
from tilehouse.review.scrabble.model import TurnReview
from tilehouse.review.scrabble.wording import explanation
from tilehouse.scrabble._moves import Move, move_of
from tilehouse.scrabble._position import Position, usual_tile_set
from tilehouse.words.language import DEFAULT_LANGUAGE
from tilehouse.words.library_argument import Words


@dataclass(frozen=True, slots=True)
class Turn:
    """A turn as the record has it. `player` is an index into `Game.players`."""

    player: int
    rack: str
    notation: str
    score: int
    withdrawn: bool
    note: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """A turn against the best move, and the points that it `cost`.

    The grades are "best", "good", "inaccuracy", "mistake" and "blunder". Where the record lacks
    the rack it is "unknown", and there is no best move.
    """

    turn: Turn
    grade: str
    best: Move | None
    cost: float
    explanation: str


@checked
class Game:
    """A new game of two to four `players`, of whom the first starts, or one read from a record."""

    def __init__(
        self,
        players: Sequence[str] = ("Player 1", "Player 2"),
        *,
        seed: int | None = None,
        words: Words = None,
        language: str = DEFAULT_LANGUAGE,
        variant: str = STANDARD,
    ) -> None:
        if isinstance(players, str):
            raise InputError(f"Give a name for each player, as in [{players!r}, 'Ben'].")
        if not 2 <= len(players) <= 4:
            raise InputError(f"A game takes from 2 to 4 players, not {len(players)}.")
        self._start = Position(words=words, language=language, variant=variant)
        self._players = tuple(players)
        self._source: Sitting | Record = Sitting(
            len(players), 0, Random(seed), self._start._words, variant
        )

    @classmethod
    def from_gcg(
        cls,
        source: str | PathLike[str] | IO[str] | IO[bytes],
        *,
        words: Words = None,
        language: str = DEFAULT_LANGUAGE,
    ) -> Self:
        """Reads a path or an open file. A record that names its tiles or its board sets those."""
        if isinstance(source, str) and "\n" in source:
            raise InputError("This takes a path or a file. For a record's text, use io.StringIO.")
        tile_set = usual_tile_set(words, language)
        if isinstance(source, str | PathLike):
            record = load_gcg(Path(source), tile_set)
        else:
            record = read_gcg(source.read(), tile_set)
        variant = record.variant.layout.name
        game = cls(record.names, words=words, language=record.tile_set.language, variant=variant)
        game._source = record
        return game

    def gcg(self) -> str:
        """The record, to be saved as UTF-8."""
        return write_gcg(self._record)

    def portable_gcg(self) -> str:
        """As `gcg`, for programs such as MAGPIE, which give twice the leftovers for going out.

        A note holds the true result, which is what `from_gcg` reads.
        """
        return write_gcg(portable(self._record))

    @property
    def players(self) -> tuple[str, ...]:
        return self._players

    @property
    def scores(self) -> tuple[int, ...]:
        """In the order of `players`."""
        source = self._source
        return source.totals if isinstance(source, Record) else source.state.scores

    @property
    def is_over(self) -> bool:
        source = self._source
        return source.is_finished if isinstance(source, Record) else bool(source.state.result)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(map(_turn_of, turns_of(self._record)[0]))

    def position(self, turn: int | None = None) -> Position:
        """The position before `turns[turn]`, or else the latest, as its player saw it."""
        if turn is None and isinstance(self._source, Sitting):
            return self._start._at(self._source.position())
        turns, end = turns_of(self._record)
        if turn is None or turn == len(turns):
            return self._start._at(end.position)
        if not -len(turns) <= turn < len(turns):
            raise InputError(f"There is no turn {turn}: the game has {len(turns)}, from turn 0.")
        return self._start._at(turns[turn].start.position)

    def play(self, move: Move | str) -> None:
        """Makes a play, a swap or a skip for the player on turn, who then draws."""
        if isinstance(self._source, Record):
            raise InputError("A record cannot be played on. Use game.position().play(move).")
        if self.is_over:
            raise InputError("The game is over.")
        self._source.act(action_for(self.position()._candidate(move)))

    def review(self, *, seconds: float = 0, threads: int = 1) -> list[Verdict]:
        """Judges each turn by equity, or by search if given `seconds` for the whole game."""
        check_seconds(seconds)
        game, words = transcribe(self._record), self._start._words
        review = deep_review(game, words, seconds=seconds, threads=threads)
        pairs = zip(game.turns, review.turns, strict=True)
        return [self._verdict(recorded, reviewed) for recorded, reviewed in pairs]

    def svg(self) -> str:
        return self.position().svg()

    _repr_svg_ = svg

    def __str__(self) -> str:
        return str(self.position())

    def __repr__(self) -> str:
        scores = zip(self.players, self.scores, strict=True)
        return f"<Game {', '.join(f'{name} {score}' for name, score in scores)}>"

    @property
    def _record(self) -> Record:
        source = self._source
        return source if isinstance(source, Record) else record_of(source.events, self._players)

    def _verdict(self, recorded: transcript.Turn, reviewed: TurnReview) -> Verdict:
        position, best = recorded.start.position, None
        if reviewed.best:
            top, judge = reviewed.best[0], self._start._engine.judge
            best = move_of(judge(position, top.play, top.swapped), position.board)
        turn = _turn_of(recorded)
        return Verdict(turn, reviewed.verdict, best, reviewed.cost, explanation(reviewed))


def _turn_of(turn: transcript.Turn) -> Turn:
    unnamed, rack = turn.written.unnamed_swap, join_tiles(turn.written.rack)
    notation = write_play(turn.play) if turn.play else write_swap(turn.swapped) + str(unnamed or "")
    note = f"{LOST_TURN}\n{turn.note}".strip() if turn.failed_challenge else turn.note
    return Turn(turn.start.player, rack, notation, turn.points, turn.withdrawn, note)
