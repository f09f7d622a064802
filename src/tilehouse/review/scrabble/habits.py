"""What one player does again and again, over many reviewed games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from tilehouse.errors import InputError
from tilehouse.formats.cgp import read_cgp
from tilehouse.review.scrabble.model import GameReview, ReasonKind, TurnReview
from tilehouse.review.scrabble.summary import accuracy, costly_turns, words_to_learn
from tilehouse.words.wordlist import WordList

_WORDS_TO_LEARN = 20
# The least percentage of all the tiles that is in the bag during each part of a game.
_PHASES = {"opening": 60, "middle": 15, "late": 0.01, "endgame": 0}


@dataclass(frozen=True, slots=True)
class Leak:
    """The errors whose weightiest reason was this one, and the points that they cost."""

    kind: ReasonKind
    turns: int
    cost: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Habits:
    name: str
    games: int
    # Of the finished games, with a draw as half a win. The score is None if there are none.
    finished: int
    wins: float
    mean_score: float | None
    turns_judged: int
    accuracy: float | None
    mean_luck: float | None
    bingos: int
    missed_bingos: int
    # Points a turn, for each part of the game in which a turn was judged.
    cost_by_phase: dict[str, float]
    # The costliest first.
    leaks: tuple[Leak, ...]
    words_to_learn: tuple[str, ...]


def regular_player(reviews: Sequence[GameReview]) -> str | None:
    """Whoever is in the most games, if that is more than one."""
    names = Counter(
        name for review in reviews for name in dict.fromkeys(p.name for p in review.players)
    )
    return next((name for name, count in names.most_common(1) if count > 1), None)


def habits_of(name: str, reviews: Sequence[GameReview], words: WordList) -> Habits:
    seats = [(review, seat) for review in reviews if (seat := _seat(review, name)) is not None]
    if not seats:
        raise InputError(f"No game here has a player named {name!r}.")
    summaries = [review.players[seat] for review, seat in seats]
    finished = [(review, seat) for review, seat in seats if review.winners]
    turns = [turn for review, seat in seats for turn in _judged_turns(review, seat)]
    return Habits(
        name=summaries[0].name,
        games=len(seats),
        finished=len(finished),
        wins=sum(1 / len(review.winners) for review, seat in finished if seat in review.winners),
        mean_score=_mean([review.players[seat].total for review, seat in finished]),
        turns_judged=len(turns),
        accuracy=accuracy(turns),
        mean_luck=_mean([summary.luck for summary in summaries if summary.luck is not None]),
        bingos=sum(summary.bingos for summary in summaries),
        missed_bingos=sum(summary.missed_bingos for summary in summaries),
        cost_by_phase=_cost_by_phase(seats),
        leaks=_leaks(turns),
        words_to_learn=words_to_learn(turns, words)[:_WORDS_TO_LEARN],
    )


def _seat(review: GameReview, name: str) -> int | None:
    names = [player.name.casefold() for player in review.players]
    return names.index(name.casefold()) if name.casefold() in names else None


def _judged_turns(review: GameReview, seat: int) -> list[TurnReview]:
    return [turn for turn in review.turns if turn.player == seat and turn.verdict != "unknown"]


def _mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 1) if values else None


def _cost_by_phase(seats: Sequence[tuple[GameReview, int]]) -> dict[str, float]:
    costs: dict[str, list[float]] = {phase: [] for phase in _PHASES}
    for review, seat in seats:
        for turn in _judged_turns(review, seat):
            percent = 100 * turn.bag_size / len(read_cgp(review.turns[0].cgp).tile_set.all_tiles())
            costs[next(p for p, least in _PHASES.items() if percent >= least)].append(turn.cost)
    return {phase: round(fmean(found), 1) for phase, found in costs.items() if found}


def _leaks(turns: Sequence[TurnReview]) -> tuple[Leak, ...]:
    costs: dict[ReasonKind, list[float]] = {}
    for turn in costly_turns(turns):
        kind = next(reason.kind for reason in turn.reasons if reason.kind != "phony_stood")
        costs.setdefault(kind, []).append(turn.cost)
    leaks = (Leak(kind, len(found), round(sum(found), 1)) for kind, found in costs.items())
    return tuple(sorted(leaks, key=lambda leak: -leak.cost))
