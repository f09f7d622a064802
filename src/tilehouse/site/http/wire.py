"""What travels between the client and the server, for http."""

from dataclasses import dataclass

from tilehouse.errors import Fact


@dataclass(frozen=True, slots=True)
class Problem:
    """The body of every error. The client words it from `refusal.CODE` and the facts."""

    code: str
    message: str
    facts: dict[str, Fact]
