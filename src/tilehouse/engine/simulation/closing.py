"""Ranks the moves of a late turn for two, by playing each on to the end of the game.

So near the end, the best move is often far down the list by equity, and who moves first once the
bag is empty counts for much. Many moves get a few deals, and the better part of them get more.
While the bag is fuller, heats of quicker playouts first pick from a wider field.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from time import monotonic

from tilehouse.engine.judge.judge import judge_for
from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation.kept import WeightedLeave
from tilehouse.engine.simulation.kernel.playouts import Playouts
from tilehouse.engine.simulation.kernel.race import Race
from tilehouse.engine.simulation.playing_on import playouts_maker
from tilehouse.engine.simulation.simulate import MOST_PLIES
from tilehouse.engine.simulation.winning import win_curves
from tilehouse.games.scrabble.position import Position

_MOST_IN_BAG = 20
_PLAYOUTS_A_SECOND = 4000
# With this many playouts, so many moves start at most. The fuller the bag, the fewer.
_USUAL_PLAYOUTS, _USUAL_FIELD = 800, 64
_FINALISTS, _LARGEST_FIELD = 3, 200
_SHARE_THAT_STAYS = 0.6
# The heats stop after two plies, and play an endgame by equity. With a smaller bag that would
# miss too much.
_FEWEST_FOR_HEATS, _HEAT_PLIES, _HEAT_PLAYOUTS_A_PLAYOUT = 9, 2, 3
# Their share of the work, and the share of the usual field that goes through.
_SHARE_FOR_HEATS, _SHARE_THAT_QUALIFIES = 0.4, 0.4
# However long they run, their error is that of this many deals played to the end.
_DEALS_FOR_HEATS = 200
# With one or two in the bag the deals soon repeat, and then cost little, so the early rounds get
# at least this share of what is left.
_LEAST_SHARES = {1: 0.5, 2: 0.3}
_MOST_SWAPS = 3
_MOST_ALIKE = 2
# In log odds. The judge learned from static endgames, which make too little of the first move.
_FOR_LEAVING_TILES = 0.7
# With less than this chance left to either side, a part of the work is enough.
_DECIDED, _SHARE_IF_DECIDED = 0.004, 0.2
# What a point of spread is worth beside a win.
_POINT_WORTH = 0.0001


@dataclass(slots=True)
class _Entry:
    move: Candidate
    packed: bytes
    merit: float
    """A sum over the deals so far, which starts from the judge's opinion."""


def is_closing(position: Position) -> bool:
    return len(position.racks) == 2 and 0 < position.bag_size == position.undrawn <= _MOST_IN_BAG


def ranked_moves(
    engine: Engine,
    position: Position,
    rng: Random,
    seconds: float,
    playouts: int | None = None,
    kept: Iterable[WeightedLeave] = (),
) -> list[Candidate]:
    """Best first. With `playouts` the time does not count, so a seed fixes the result."""
    started, bag, kept = monotonic(), position.bag_size, tuple(kept)
    # The more turns are left, the less one playout says, and the more the judge does.
    doubt, deals = min(3 + bag, 14), 2 + min(bag, 16) ** 2 / 5
    size, qualifiers = _field_sizes(bag, playouts or seconds * _PLAYOUTS_A_SECOND)
    chances = _first_chances(engine, position, _moves(engine, position, size))
    alphabet, rack = engine.alphabet, engine.alphabet.rack(position.rack)
    field = [
        _Entry(move, alphabet.pack(move, position.board, rack), deals * chances[move])
        for move in sorted(chances, key=lambda move: (-chances[move], -move.equity))[:size]
    ]
    share = 1 if _DECIDED < chances[field[0].move] < 1 - _DECIDED else _SHARE_IF_DECIDED
    for_heats = _SHARE_FOR_HEATS if len(field) > qualifiers else 0

    def time_left() -> float:
        return share * seconds - (monotonic() - started)

    if for_heats:
        judge = judge_for(engine, position.layout)
        kernel = playouts_maker(engine, position, _HEAT_PLIES, kept, judge)()
        kernel.end_by(None, doubt)
        work = share * playouts * _HEAT_PLAYOUTS_A_PLAYOUT if playouts else time_left()
        rounds = list(_rounds(len(field), qualifiers))
        deals += _compete(kernel, field, rounds, rng, for_heats * work, not playouts, 0)
        for entry in field:
            entry.merit *= _DEALS_FOR_HEATS / (_DEALS_FOR_HEATS + deals)
    if (size := min(len(field), qualifiers)) > 1:
        kernel = playouts_maker(engine, position, MOST_PLIES, kept, None)()
        kernel.end_by(Race(engine.player(position.layout)), doubt)
        work = share * playouts * (1 - for_heats) if playouts else time_left()
        rounds = [*_rounds(size, _FINALISTS), min(size, _FINALISTS)]
        _compete(kernel, field, rounds, rng, work, not playouts, _LEAST_SHARES.get(bag, 0))
    return [entry.move for entry in field]


def _field_sizes(bag: int, playouts: float) -> tuple[int, int]:
    """How many moves start, and how many of them are played to the end."""
    widest = _USUAL_FIELD * math.sqrt(max(0, playouts) / _USUAL_PLAYOUTS)
    narrower = widest * math.exp(-bag / 8)
    has_heats = bag >= _FEWEST_FOR_HEATS
    sizes = (widest, narrower * _SHARE_THAT_QUALIFIES) if has_heats else (narrower, narrower)
    starters, qualifiers = (round(max(_FINALISTS, min(size, _LARGEST_FIELD))) for size in sizes)
    return starters, qualifiers


def _rounds(size: int, staying: int) -> Iterator[int]:
    """How many moves play in each, while there are more than will stay."""
    while size > staying:
        yield size
        size = round(size * _SHARE_THAT_STAYS)


def _compete(
    kernel: Playouts,
    field: list[_Entry],
    rounds: Sequence[int],
    rng: Random,
    work: float,
    by_clock: bool,
    least_share: float,
) -> int:
    """Sorts the field, and returns how many deals those of the last round have played."""
    deals = 0
    for number, size in enumerate(rounds):
        share = max(1 / (len(rounds) - number), least_share)
        spent, dealt = _play(kernel, field[:size], rng, share * work, by_clock)
        work, deals = work - spent, deals + dealt
        field[:size] = sorted(field[:size], key=lambda entry: -entry.merit)
    return deals


def _moves(engine: Engine, position: Position, size: int) -> list[Candidate]:
    """A few times as many as can start, with the best of those that leave tiles in the bag."""
    plays = engine.ranked_plays(position)
    places = range(len(plays))
    short = (at for at, _, laid in plays.spellings(places) if laid < position.bag_size)
    chosen = dict.fromkeys([*places[: 3 * size], *islice(short, size * (position.bag_size > 1))])
    moves, seen = [], Counter[object]()
    for move in map(plays.__getitem__, chosen):
        assert move.play
        # A blank above all gives many plays that differ in nothing but a letter.
        kind = (move.play.row, move.play.column, move.play.down, move.leave)
        seen[kind] += 1
        if seen[kind] <= _MOST_ALIKE:
            moves.append(move)
    moves += engine.swaps(position)[:_MOST_SWAPS]
    # The playouts take it that a skip is answered by a play, so it is never tried twice running.
    may_wait = not position.can_swap and not position.scoreless_turns
    return [*moves, engine.judge(position)] if may_wait or not moves else moves


def _first_chances(
    engine: Engine, position: Position, moves: list[Candidate]
) -> dict[Candidate, float]:
    if judge := judge_for(engine, position.layout):
        chances = judge.chances(position, moves)
    else:
        curves = win_curves(position.tile_set, position.layout)
        turn, swing = curves[min(len(position.unseen), len(curves) - 1)]
        leads = (position.spread + move.equity - turn for move in moves)
        chances = [(1 + math.tanh(lead / swing / 2)) / 2 for lead in leads]

    def corrected(move: Candidate, chance: float) -> float:
        leaves_tiles = not move.play or len(move.play.new_tiles) < position.bag_size
        weighted = chance * math.exp(_FOR_LEAVING_TILES * leaves_tiles)
        return weighted / (weighted + 1 - chance)

    return {move: corrected(move, chance) for move, chance in zip(moves, chances, strict=True)}


def _play(
    kernel: Playouts, field: list[_Entry], rng: Random, allowance: float, by_clock: bool
) -> tuple[float, int]:
    """Gives all the same deals. Returns the seconds or playouts that it took, and the deals."""
    packed, started = [entry.packed for entry in field], monotonic()
    spent, dealt, deals = 0.0, 0, 1
    while spent + deals * spent / max(1, dealt) < allowance:
        results = kernel.run(packed, rng.getrandbits(64), deals)
        for entry, (wins, spreads) in zip(field, results, strict=True):
            entry.merit += wins + _POINT_WORTH * spreads
        dealt += deals
        spent = monotonic() - started if by_clock else dealt * len(field)
        deals = 1 + dealt // 16
    return spent, dealt
