"""Scrabble behind the `Game` protocol."""

from collections.abc import Sequence
from random import Random

from tilehouse.games.protocol import Game, Outcome
from tilehouse.games.scrabble.actions import ResignGame, ScrabbleAction
from tilehouse.games.scrabble.apply import apply
from tilehouse.games.scrabble.decide import decide
from tilehouse.games.scrabble.ending import result_of_going_out, with_ending
from tilehouse.games.scrabble.events import Ended, Left, ScrabbleEvent, Started
from tilehouse.games.scrabble.options import ScrabbleOptions
from tilehouse.games.scrabble.state import ScrabbleState
from tilehouse.games.scrabble.variant import load_variant
from tilehouse.games.scrabble.view import ScrabbleView, view_of
from tilehouse.words.wordlist import WordList


class Scrabble:
    def start(
        self, options: ScrabbleOptions, seats: int, rng: Random, words: WordList
    ) -> Sequence[ScrabbleEvent]:
        options.check(seats)
        variant = load_variant(options.variant, options.language)
        dealt = rng.sample(variant.tile_set.all_tiles(), variant.layout.rack_size * seats)
        started = Started(
            options=options,
            tile_set=variant.tile_set,
            layout=variant.layout,
            words_name=words.name,
            words_digest=words.digest,
            racks=tuple(tuple(dealt[seat::seats]) for seat in range(seats)),
            first=rng.randrange(seats),
        )
        return [started]

    decide = staticmethod(decide)
    apply = staticmethod(apply)

    def view(self, state: ScrabbleState, seat: int | None, words: WordList) -> ScrabbleView:
        return view_of(state, seat)

    def deadline(self, state: ScrabbleState) -> float | None:
        if state.accept_by is not None:
            return state.accept_by
        return state.clocks.forfeit_time() if state.clocks else None

    def expire(
        self, state: ScrabbleState, now: float, rng: Random, words: WordList
    ) -> Sequence[ScrabbleEvent]:
        due = self.deadline(state)
        if due is None or due > now:
            return []
        if state.went_out:
            return [Ended(at=due, result=result_of_going_out(state, due))]
        return with_ending(state, Left(seat=state.turn, at=due, how="forfeited"), due)

    def decision(self, state: ScrabbleState) -> int:
        return state.decision

    def is_timeless(self, action: ScrabbleAction) -> bool:
        return isinstance(action, ResignGame)

    def waiting_on(self, state: ScrabbleState) -> Sequence[int]:
        return [] if state.result else [state.turn]

    def outcome(self, state: ScrabbleState) -> Outcome | None:
        if state.result is None:
            return None
        return Outcome(state.scores, tuple(score.rank for score in state.result.scores))


SCRABBLE: Game[ScrabbleOptions, ScrabbleState, ScrabbleAction, ScrabbleEvent, ScrabbleView] = (
    Scrabble()
)
