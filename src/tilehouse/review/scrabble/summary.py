"""Sums up each player's turns."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from tilehouse.formats.cgp import read_cgp
from tilehouse.games.scrabble.board import Board
from tilehouse.review.scrabble.model import PlayerSummary, TurnReview
from tilehouse.review.scrabble.verdicts import loss
from tilehouse.words.wordlist import WordList

TURNS_FOR_ACCURACY = 5
_COSTLIEST = 3
_WORDS_TO_LEARN = 8
_SHORT_WORD = 3
# A turn that loses this much is 37% accurate.
_ACCURACY_SCALE = 25


def summaries_of(
    names: Sequence[str], totals: Sequence[int], turns: Sequence[TurnReview], words: WordList
) -> tuple[PlayerSummary, ...]:
    # The first turn's board says which variant this is.
    board = read_cgp(turns[0].cgp).board if turns else None
    return tuple(
        _summary(name, total, [turn for turn in turns if turn.player == player], board, words)
        for player, (name, total) in enumerate(zip(names, totals, strict=True))
    )


def _summary(
    name: str, total: int, own: Sequence[TurnReview], board: Board | None, words: WordList
) -> PlayerSummary:
    known = [turn for turn in own if turn.verdict != "unknown"]
    draws = [turn.luck for turn in own if turn.luck is not None]
    plays = (turn.played.play for turn in own if not turn.withdrawn)
    return PlayerSummary(
        name=name,
        total=total,
        turns_judged=len(known),
        accuracy=accuracy(known),
        has_enough_turns=len(known) >= TURNS_FOR_ACCURACY,
        cost=round(sum(turn.cost for turn in known), 1),
        luck=round(sum(draws), 1) if draws else None,
        bingos=sum(board.is_bingo(play) for play in plays if play and board),
        missed_bingos=sum(map(missed_a_bingo, known)),
        costliest=tuple(turn.number for turn in costly_turns(known)[:_COSTLIEST]),
        words_to_learn=words_to_learn(known, words)[:_WORDS_TO_LEARN],
    )


def accuracy(known: Sequence[TurnReview]) -> float | None:
    shares = [math.exp(-loss(turn.cost, turn.win_cost) / _ACCURACY_SCALE) for turn in known]
    return round(100 * fmean(shares), 1) if shares else None


def missed_a_bingo(turn: TurnReview) -> bool:
    return any(reason.kind == "missed_bingo" for reason in turn.reasons)


def costly_turns(turns: Iterable[TurnReview]) -> list[TurnReview]:
    """The inaccuracies, mistakes and blunders, the costliest first."""
    found = (turn for turn in turns if turn.verdict in ("inaccuracy", "mistake", "blunder"))
    return sorted(found, key=lambda turn: -loss(turn.cost, turn.win_cost))


def words_to_learn(turns: Sequence[TurnReview], words: WordList) -> tuple[str, ...]:
    """The rare words of the best plays missed, less those that the player has used.

    A few short ones lead, since they come up in every game. Then come the main words.
    """
    used = {word for turn in turns for word in turn.played.words}
    plays = [turn.best[0].words for turn in costly_turns(turns) if turn.best[0].words]
    missed = [*(formed[0] for formed in plays), *(word for formed in plays for word in formed)]
    rare = [w for w in dict.fromkeys(missed) if w not in used and not words.is_everyday(w)]
    short = [word for word in rare if len(word) <= _SHORT_WORD][: _WORDS_TO_LEARN // 2]
    return tuple(dict.fromkeys([*short, *rare]))
