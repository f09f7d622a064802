"""How a person chooses a move: the less equity it gives up, the likelier, but nothing is ruled out.

People overlook plays and don't know every word, some far more than others. So a player's earlier
plays set how much is read into the last one. The figures suit games of the levels from `casual` up.
"""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

# The points given up that make a move 1/e as likely: as a rule, and in a lapse.
_CLOSE, _LAPSE = 2.0, 6.0
_LAPSE_SHARE = 0.1
# With fewer tiles in the bag than the first, a good player strays further from equity: as far
# again for each so many fewer as the second.
_LATE_BAG, _TILES_A_LATITUDE = 24, 16
# The weight of a move that is made whatever it gives up: from anyone, and from a careless player.
_OVERSIGHT, _CARELESS = 0.002, 0.15
# Even a careless player swaps only with no good play in sight, so these points count as above.
_CARELESS_SWAP = 10.0
# A rack is no fair draw, since good tiles are saved. This is the gain in log odds for each point
# that the kept tiles are worth, and each tile that was carried over from the turn before.
_SAVING = 0.01

# A play shows care if more than the usual share of racks would make it one within a few points of
# the best. The least share keeps one bad turn from outweighing the rest.
_FEW_POINTS = 4.0
_USUAL_SHARE, _LEAST_SHARE = 0.1, 0.01
_WEIGHT_OF_A_PLAY = 0.65
# In log odds, the care that is granted before any play has been seen.
_GOODWILL = 0.7


def care_shown(earlier: Iterable[Sequence[float]]) -> float:
    """From 0 to 1, given what each earlier play gives up with some random racks."""
    shares = (fmean(math.exp(-max(0, gap) / _FEW_POINTS) for gap in gaps) for gaps in earlier)
    evidence = sum(math.log((share + _LEAST_SHARE) / _USUAL_SHARE) for share in shares)
    return 1 / (1 + math.exp(-_GOODWILL - _WEIGHT_OF_A_PLAY * evidence))


def latitude(bag: int) -> float:
    """How many points given up with this bag count as one does in the middle game."""
    return 1 + max(0, _LATE_BAG - bag) / _TILES_A_LATITUDE


def play_likelihood(care: float, carried: int, shortfall: float, worth: float) -> float:
    """How well a rack explains a play that gives up `shortfall` and keeps tiles of this `worth`."""
    # A word that the list lacks can beat the best.
    chance = care * _careful(max(0.0, shortfall)) + _OVERSIGHT + _CARELESS * (1 - care) ** 2
    return chance * math.exp(_SAVING * care * carried * worth)


def swap_likelihood(care: float, shortfall: float) -> float:
    careless = (1 - care) * math.exp(-shortfall / _CARELESS_SWAP)
    return care * _careful(shortfall) + careless + _OVERSIGHT


def _careful(shortfall: float) -> float:
    return math.exp(-shortfall / _CLOSE) + _LAPSE_SHARE * math.exp(-shortfall / _LAPSE)
