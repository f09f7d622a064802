"""What a table needs from a game: pure functions over immutable state.

Seats count from 0. `now` is game time: seconds since the start, less any pause or outage. The
table keeps the difference from the wall clock, so the rules know nothing of either.

Options, actions, events and views are frozen dataclasses of JSON-like fields. Actions and events
are told apart by a `type` literal, and each event has a version, `v`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, Protocol, TypeVar

from tilehouse.words.wordlist import WordList

GameName = Literal["scrabble", "dabble"]

Options_contra = TypeVar("Options_contra", contravariant=True)
Action_contra = TypeVar("Action_contra", contravariant=True)
View_co = TypeVar("View_co", covariant=True)
State = TypeVar("State")
Event = TypeVar("Event")


@dataclass(frozen=True, slots=True)
class Outcome:
    """Ranks count from 1, and equal ranks are a draw. The top score need not rank first."""

    scores: tuple[int, ...]
    ranks: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """Base of an event that is work in progress, and is kept outside the log.

    A table keeps only each seat's latest, and applies those after the log when it loads a game.
    `apply` ignores one that belongs to an earlier decision.
    """

    seat: int
    decision: int
    number: int


class Game(Protocol[Options_contra, State, Action_contra, Event, View_co]):
    def start(
        self, options: Options_contra, seats: int, rng: Random, words: WordList
    ) -> Sequence[Event]:
        """The events at time 0. The first pins the options, tile set and word list digest."""

    def decide(
        self,
        state: State,
        seat: int,
        action: Action_contra,
        now: float,
        rng: Random,
        words: WordList,
    ) -> Sequence[Event]:
        """What the action causes. Raises `Refusal` when it is not allowed."""

    def apply(self, state: State | None, event: Event) -> State:
        """The next state; `state` is None before the first event."""

    def view(self, state: State, seat: int | None, words: WordList) -> View_co:
        """All that this seat, or a spectator, may know."""

    def deadline(self, state: State) -> float | None:
        """When time next matters."""

    def expire(self, state: State, now: float, rng: Random, words: WordList) -> Sequence[Event]:
        """The events of the next deadline, dated at that deadline; none if it is after `now`."""

    def decision(self, state: State) -> int:
        """Names the question that is open, so that a late answer can be refused."""

    def is_timeless(self, action: Action_contra) -> bool:
        """Whether the action, like resigning, answers no particular decision."""

    def waiting_on(self, state: State) -> Sequence[int]:
        """The seats from which the game expects an action."""

    def outcome(self, state: State) -> Outcome | None:
        """The result, once the game is over."""
