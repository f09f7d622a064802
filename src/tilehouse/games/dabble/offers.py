"""The categories on offer for a round of Subject Words, in the order in which they are shown."""

from collections.abc import Collection, Sequence
from random import Random

from tilehouse.games.dabble.events import Offered
from tilehouse.games.dabble.records import Category
from tilehouse.games.dabble.state import DabbleState

SUGGESTIONS = 3


def offer(state: DabbleState, rng: Random) -> Offered | None:
    """The table's own categories, then suggestions that have not been played, then the rest."""
    judged = len(state.people) > 1
    own = [n for n, c in enumerate(state.categories) if not c.key and (c.words or judged)]
    shipped = [n for n, c in enumerate(state.categories) if c.key]
    if not own and not shipped:
        return None
    afresh = state.used.issuperset(shipped or own)
    unplayed = [n for n in shipped if afresh or n not in state.used]
    rng.shuffle(unplayed)
    # One that was passed over comes back only when all the others have been suggested too.
    suggested = sorted(unplayed, key=state.suggested.__contains__)[:SUGGESTIONS]
    rest = [n for n in shipped if n not in suggested]
    last = -1 if state.chooser is None else state.chooser
    return Offered(
        chooser=next((seat for seat in state.playing if seat > last), state.playing[0]),
        categories=(*own, *suggested, *rest),
        afresh=afresh,
        featured=len(own) + len(suggested),
    )


def played_choices(state: DabbleState) -> tuple[int, ...]:
    return tuple(choice for choice, number in enumerate(state.offered) if number in state.used)


def default_choices(featured: Sequence[Category], played: Collection[int]) -> list[int]:
    """What a bot or a time-out chooses from: the table's own unplayed ones, or else suggestions."""
    unplayed = [choice for choice in range(len(featured)) if choice not in played]
    return [choice for choice in unplayed if not featured[choice].key] or unplayed
