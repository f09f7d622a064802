"""How a refusal reaches the client, in an answer or on a socket."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.errors import Fact


@dataclass(frozen=True, slots=True)
class Problem:
    """The body of every error. The client words it from `refusal.CODE` and the facts."""

    code: str
    message: str
    facts: dict[str, Fact]


@dataclass(frozen=True, slots=True, kw_only=True)
class Refused:
    """`id` is null where the message could not be read, or where the socket itself is refused."""

    type: Literal["refused"] = "refused"
    id: str | None
    problem: Problem
