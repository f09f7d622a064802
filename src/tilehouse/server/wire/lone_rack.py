"""Dabble racks that are played at no table: the daily rack, and a reviewed round tried again."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tilehouse.bots.dabble import OneWay
from tilehouse.games.dabble.actions import MAX_DRAFT_NUMBER
from tilehouse.games.dabble.records import Row
from tilehouse.games.dabble.view import Hand
from tilehouse.games.tiles import TileSet
from tilehouse.server.bounds import SMALL


@dataclass(frozen=True, slots=True)
class NewRows:
    rows: Annotated[tuple[Row, ...], SMALL]
    number: Annotated[int, Field(ge=0, le=MAX_DRAFT_NUMBER)]


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyRack:
    """The tiles come only once it is started, and `one_way` only once it is given up.

    `seconds` is the time taken so far. The streaks count days solved, in any language.
    """

    status: Literal["new", "playing", "solved", "given_up"]
    tile_set: TileSet
    hand: Hand | None = None
    seconds: float = 0
    hints: int = 0
    one_way: OneWay | None = None
    streak: int = 0
    longest_streak: int = 0
    days_solved: int = 0
