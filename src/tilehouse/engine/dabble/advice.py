"""Which tiles to return in a Dabble swap."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tilehouse.engine.dabble.solver import DabbleSolver, Solution
from tilehouse.games.tiles import BLANK, as_held

_DRAWS = 50
# Returning more tiles breaks up more words, so it has to add this much to the chance.
_WORTHWHILE = 0.05
_MOST_BEYOND_UNUSED = 8


@dataclass(frozen=True, slots=True)
class Advice:
    """The tiles to return, and the sampled chance that five words exist after the draw."""

    tiles: tuple[str, ...]
    chance: float


def advise_return(
    solver: DabbleSolver,
    tiles: Sequence[str],
    *,
    fixed: Iterable[Sequence[str]] = (),
    rng: random.Random | None = None,
) -> Advice:
    """Returns the most awkward tiles outside the `fixed` rows: as few as give a good chance."""
    rows = [tuple(row) for row in fixed]
    solution = solver.solve(tiles, fixed=rows)
    if solution.complete:
        return Advice((), 1.0)
    loose = _most_awkward_first(solver, solution, rows)
    rng = rng or random.Random(0)
    best = Advice((), 0.0)
    for count in range(1, min(len(loose), len(solution.unused) + _MOST_BEYOND_UNUSED) + 1):
        returned = tuple(loose[:count])
        kept = Counter(tiles) - Counter(returned)
        # The other players' tiles are unknown, so any tile that is not kept may come.
        bag = list((Counter(solver.tile_set.all_tiles()) - kept).elements())
        if len(bag) < count:
            continue
        racks = ([*kept.elements(), *rng.sample(bag, count)] for _ in range(_DRAWS))
        chance = sum(solver.can_complete(rack, rows) for rack in racks) / _DRAWS
        hopeless = best.chance == 0 and (chance > 0 or count <= len(solution.unused))
        if hopeless or chance >= best.chance + _WORTHWHILE:
            best = Advice(returned, chance)
        if best.chance + _WORTHWHILE > 1:
            break
    return best


def _most_awkward_first(
    solver: DabbleSolver, solution: Solution, fixed: list[tuple[str, ...]]
) -> list[str]:
    """The unused tiles and then those in loose words; dear and repeated ones lead each group."""
    in_words = [as_held(tile) for row in solution.rows if row not in fixed for tile in row]
    held = Counter([*solution.unused, *in_words])
    return [
        tile
        for group in (solution.unused, in_words)
        for tile in sorted(group, key=lambda tile: -solver.penalty(tile) * held[tile])
        if tile != BLANK
    ]
