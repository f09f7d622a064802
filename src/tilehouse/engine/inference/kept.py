"""Works out what a player probably kept.

Each rack that they could have held is as likely as the draw makes it, times the chance that
someone holding it would have made their move.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from tilehouse.engine.inference.choosing import (
    care_shown,
    latitude,
    play_likelihood,
    swap_likelihood,
)
from tilehouse.engine.inference.clues import Clue
from tilehouse.engine.inference.handfuls import (
    every_handful,
    fair_handfuls,
    filled_racks,
    sample_handfuls,
)
from tilehouse.engine.inference.kernel.trials import Trials
from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.search import Engine
from tilehouse.errors import check_positive
from tilehouse.games.scrabble.board import Play
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import BLANK, as_held

DEFAULT_RACKS = 4000

_USUALLY_CARRIED = 3
_RACKS_FOR_AN_EARLIER_PLAY = 60
# A rack takes about this many times as long to search for each blank on it.
_BLANK_COST = 2.5

Tiles = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Inference:
    leaves: tuple[tuple[Tiles, float], ...]
    """What may have been kept, with chances that add up to 1. The likeliest is first."""
    tiles: dict[str, float]
    """For each unseen tile, the chance that one or more were kept. The likeliest is first."""
    usual: dict[str, float]
    """The same chances, had as many tiles been taken at random from the unseen ones."""
    kept: int
    certain: Tiles
    """Those of the kept tiles that a withdrawn play has shown."""
    sampled: bool
    """There were too many racks to try all, so `leaves` is a sample, in which each is rough."""


def infer(
    engine: Engine,
    position: Position,
    clue: Clue | None,
    *,
    racks: int = DEFAULT_RACKS,
    seed: int = 0,
) -> Inference:
    """What the last of the other players kept, as far as the player to move can tell.

    Only the board and the mover's own rack are read. At most `racks` racks are tried. After a skip
    the whole rack was kept. With no clue, nothing is known of it.
    """
    check_positive("number of racks", racks)
    rng, pool = Random(seed), engine.alphabet.rack(position.unseen)
    clue = clue or Clue(skipped=True)
    weights, certain, sampled = {b"": 1.0}, b"", False
    if clue.play or clue.swapped:
        weights, certain, sampled = _weigh(engine, position, clue, pool, racks, rng)
    if clue.skipped and (missing := _held_now(position, clue) - len(next(iter(weights)))) > 0:
        weights, sampled = dict(Counter(filled_racks(weights, pool, missing, racks, rng))), True
    return _summed_up(engine, weights, pool, certain, sampled)


def chance_of_one(copies: int, pool: int, drawn: int) -> float:
    """That one or more of some `copies` are among the tiles `drawn` at random from a `pool`."""
    return 1 - math.comb(pool - copies, drawn) / math.comb(pool, drawn)


def _weigh(
    engine: Engine, position: Position, clue: Clue, pool: bytes, racks: int, rng: Random
) -> tuple[dict[bytes, float], bytes, bool]:
    """The weight of each leave, the tiles that are in all, and whether they are a sample."""
    play, rack_size = clue.play, position.layout.rack_size
    before, laid = _position_before(position, clue), _laid(engine, play)
    # A record can contradict itself, so whatever was shown must still be unseen, and fit the rack.
    returned = laid & Counter(pool) if clue.withdrawn else Counter[int]()
    room = max(0, min(clue.held or rack_size, rack_size) - laid.total())
    shown = _packed(Counter(engine.alphabet.rack(clue.shown)) - laid & Counter(pool) - returned)
    shown = shown[:room]
    rest = _packed(Counter(pool) - returned - Counter(shown))
    size, known = min(room - len(shown), len(rest)), _packed(laid + Counter(shown))
    shortfalls = _trial(engine, before, known, play or min(clue.swapped, len(known) + size), rng)
    care = care_shown(_earlier_shortfalls(engine, before, clue, rng))
    carried = _USUALLY_CARRIED if clue.carried is None else clue.carried
    weigh = partial(play_likelihood, care, carried if before.bag_size else 0)
    point = latitude(before.bag_size)

    def explain(handfuls: Sequence[bytes]) -> list[tuple[bytes, float]]:
        tried = shortfalls(handfuls) if handfuls else []
        if not play:
            return [(kept, swap_likelihood(care, gap)) for kept, gap, _ in tried]
        return [(kept, weigh(gap / point, worth)) for kept, gap, worth in tried]

    racks = math.ceil(racks / _BLANK_COST ** known.count(0))
    if every := every_handful(rest, size, racks):
        pairs = zip(explain(list(every)), every.values(), strict=True)
        found = [(kept, chance * ways) for (kept, chance), ways in pairs]
    else:
        found = sample_handfuls(explain, rest, size, racks, rng)
    back, weights = _packed(returned), defaultdict[bytes, float](float)
    for kept, weight in found:
        weights[bytes(sorted(kept + back)) if back else kept] += weight
    return weights, bytes(sorted(shown + back)) if play else b"", not every


def trials_on(engine: Engine, position: Position, known: bytes = b"") -> Trials:
    """For racks that hold the `known` tiles, in a position that has no racks of its own."""
    compiled = engine.compiled(position.with_rack(engine.alphabet.tiles_at(known, -1)))
    unplayed = position.tile_set.total(position.unseen)
    return Trials(engine.player(position.layout), compiled, position.bag_size, unplayed)


def _trial(
    engine: Engine, before: Position, known: bytes, move: Play | int, rng: Random
) -> Callable[[Sequence[bytes]], list[tuple[bytes, float, float]]]:
    """Judges a play, or a swap of so many, on racks of the `known` tiles and a handful more."""
    alphabet, board, tile_set = engine.alphabet, before.board, before.tile_set
    if isinstance(move, Play):
        made = alphabet.pack(Candidate(move, (), board.score(move, tile_set), (), 0), board, known)
    else:
        made = alphabet.pack(Candidate(None, (BLANK,) * move, 0, (), 0), board, bytes(move))
    trials = trials_on(engine, before, known)
    return lambda handfuls: trials.shortfalls(handfuls, made, rng.getrandbits(64))


def _earlier_shortfalls(
    engine: Engine, before: Position, clue: Clue, rng: Random
) -> Iterator[list[float]]:
    """What each of the player's earlier plays gives up, with some racks that could have made it."""
    for earlier in reversed(clue.earlier):
        after, before = before, replace(before, board=before.board.without_play(earlier.play))
        if earlier.own and before.bag_size:
            laid, pool = _packed(_laid(engine, earlier.play)), engine.alphabet.rack(after.unseen)
            size = min(before.layout.rack_size - len(laid), len(pool))
            handfuls = fair_handfuls(pool, size, _RACKS_FOR_AN_EARLIER_PLAY if size else 1, rng)
            yield [gap for _, gap, _ in _trial(engine, before, laid, earlier.play, rng)(handfuls)]


def _position_before(position: Position, clue: Clue) -> Position:
    """The board on which the move was made, with no rack known."""
    board = position.board
    for play in (*clue.later, *([clue.play] if clue.play and not clue.withdrawn else ())):
        board = board.without_play(play)
    return replace(position, board=board, racks=((),) * len(position.racks))


def _laid(engine: Engine, play: Play | None) -> Counter[int]:
    return Counter(engine.alphabet.rack(map(as_held, play.new_tiles if play else ())))


def _held_now(position: Position, clue: Clue) -> int:
    """The size of the rack after the move and its draw."""
    rack_size, bag = position.layout.rack_size, _position_before(position, clue).bag_size
    laid = len(clue.play.new_tiles) if clue.play and not clue.withdrawn else 0
    return min((clue.held or rack_size) - max(0, laid - bag), len(position.unseen))


def _packed(symbols: Counter[int]) -> bytes:
    return bytes(sorted(symbols.elements()))


def _summed_up(
    engine: Engine, weights: dict[bytes, float], pool: bytes, certain: bytes, sampled: bool
) -> Inference:
    names, total = (BLANK, *engine.alphabet.letters), sum(weights.values())
    ranked = sorted(weights.items(), key=lambda item: -item[1])
    held, kept = dict.fromkeys(pool, 0.0), len(ranked[0][0])
    for leave, weight in ranked:
        for symbol in set(leave):
            held[symbol] += weight

    def named(symbols: Iterable[int]) -> Tiles:
        return tuple([names[symbol] for symbol in symbols])

    likeliest = sorted(held, key=lambda symbol: -held[symbol])
    return Inference(
        leaves=tuple([(named(leave), weight / total) for leave, weight in ranked]),
        tiles={names[symbol]: min(1.0, held[symbol] / total) for symbol in likeliest},
        usual={names[each]: chance_of_one(pool.count(each), len(pool), kept) for each in likeliest},
        kept=kept,
        certain=named(certain),
        sampled=sampled,
    )
