"""What the review of a game of Dabble says, as plain data."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.bots.dabble.solutions import OneWay
from tilehouse.games.dabble.records import Word
from tilehouse.games.dabble.rows import Tiles
from tilehouse.games.dabble.view import Reveal
from tilehouse.games.tiles import TileSet

Finding = Literal["complete", "missed_everyday", "missed_rare", "impossible"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Dearer:
    """A word worth more than the round's most valuable one, in five words from the same rack."""

    text: str
    value: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RackReview:
    """`finding` says whether five words were made, or were there to be made, and in which words.

    With `one_way` the seat would have scored `missed` more, and the others `conceded` less in all.
    `advised` is what to return, for a rack that was swapped and held no five everyday words.
    """

    rack: Tiles
    finding: Finding
    one_way: OneWay | None
    missed: int
    conceded: int
    dearer: Dearer | None
    returned: Tiles | None
    advised: Tiles | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundReview:
    """`rack` is None for a round that the seat sat out."""

    reveal: Reveal
    scores: tuple[int, ...]
    rack: RackReview | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewSummary:
    """Of the `played` racks, `possible` held five words, and `easy` held five everyday ones."""

    played: int
    completed: int
    possible: int
    easy: int
    best_word: Word | None
    costliest: tuple[int, ...]
    to_learn: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class DabbleReview:
    seat: int
    target: int
    tile_set: TileSet
    rounds: tuple[RoundReview, ...]
    summary: ReviewSummary
