"""Reviews a whole record: at once by static equity, and then turn by turn by search."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from threading import Event

from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.search import engine_for
from tilehouse.errors import InputError
from tilehouse.formats.cgp import read_cgp, write_cgp
from tilehouse.formats.transcript import Transcript, Turn
from tilehouse.games.scrabble.board import RACK_SIZE
from tilehouse.games.tiles import join_tiles
from tilehouse.review.scrabble.luck import luck_of_draw
from tilehouse.review.scrabble.model import GameReview, PlayerSummary, Reason, TurnReview
from tilehouse.review.scrabble.ranking import (
    Effort,
    Valued,
    chance_after_moving,
    rank_deeply,
    rank_quickly,
)
from tilehouse.review.scrabble.summary import summary_of
from tilehouse.review.scrabble.verdicts import (
    FAILED_CHALLENGE,
    chances_of_all,
    described,
    judged,
    move_made,
    phony_reasons,
)
from tilehouse.words.wordlist import WordList

DEEP_SECONDS = 20.0


def quick_review(game: Transcript, words: WordList) -> GameReview:
    if words.language != game.language:
        raise InputError(
            f"The game is in the language {game.language!r}, "
            f"and the word list {words.name!r} is in {words.language!r}."
        )
    turns: list[TurnReview] = []
    # What each player held on to at their last turn, where that is known.
    kept: dict[int, tuple[str, ...] | None] = dict.fromkeys(range(len(game.names)), ())
    for number, taken in enumerate(game.turns):
        turn, position = _unjudged(number, taken, words), taken.start.position
        before, kept[turn.player] = kept[turn.player], None
        if taken.start.rack_known and position.rack and not taken.unnamed_swap:
            engine = engine_for(words.polite(), position.tile_set)
            made = move_made(turn, position, engine)
            turn = judged(turn, position, rank_quickly(engine, position, made), engine, words)
            kept[turn.player] = made.leave
            if before is not None and Counter(before) <= Counter(position.rack):
                turn = replace(turn, luck=luck_of_draw(engine, position, before))
        turns.append(turn)
    return review_of(game, turns, words)


def review_of(game: Transcript, turns: Sequence[TurnReview], words: WordList) -> GameReview:
    """Sums up turns that have been reviewed already."""
    return GameReview(
        title=game.title,
        language=game.language,
        words_name=words.name,
        lexicon=game.lexicon,
        finished=game.finished,
        players=_summaries(game.names, game.totals, turns, words),
        turns=tuple(turns),
        winners=game.winners,
        warnings=game.warnings,
    )


def deepen(
    review: GameReview,
    words: WordList,
    *,
    seconds: float = DEEP_SECONDS,
    threads: int = 1,
    stop: Event | None = None,
) -> Iterator[tuple[TurnReview, GameReview]]:
    """Searches each turn that is still `quick`, and gives it with the review so far.

    `seconds` is for the whole game. A turn that `stop` cuts short is left as it was.
    """
    deadline = time.monotonic() + seconds
    names, totals = zip(*((player.name, player.total) for player in review.players), strict=True)
    waiting = turns_to_deepen(review)
    for done, turn in enumerate(waiting):
        # However late it runs, a turn gets enough time for its figures to mean something.
        share = max(deadline - time.monotonic(), 0) / (len(waiting) - done)
        effort = Effort(max(share, seconds / len(waiting) / 2), threads, stop)
        deeper = deepen_turn(turn, words, effort)
        if stop and stop.is_set():
            return
        turns = (*review.turns[: turn.number], deeper, *review.turns[turn.number + 1 :])
        review = replace(review, turns=turns, players=_summaries(names, totals, turns, words))
        yield deeper, review


def deepen_turn(turn: TurnReview, words: WordList, effort: Effort) -> TurnReview:
    position = read_cgp(turn.cgp)
    engine = engine_for(words.polite(), position.tile_set)
    ranking = rank_deeply(engine, position, move_made(turn, position, engine), effort)
    return judged(turn, position, ranking, engine, words)


def deep_review(
    game: Transcript, words: WordList, *, seconds: float = DEEP_SECONDS, threads: int = 1
) -> GameReview:
    quick = quick_review(game, words)
    steps = deepen(quick, words, seconds=seconds, threads=threads)
    return [quick, *(review for _, review in steps)][-1]


def turns_to_deepen(review: GameReview) -> list[TurnReview]:
    return [turn for turn in review.turns if can_deepen(turn)]


def can_deepen(turn: TurnReview) -> bool:
    return turn.depth == "quick" and turn.verdict != "unknown"


def _unjudged(number: int, taken: Turn, words: WordList) -> TurnReview:
    """All that can be said without the rack."""
    start, position = taken.start, taken.start.position
    language = position.tile_set.language
    stands = taken.play if not taken.withdrawn else None
    lead = position.spread + (taken.points if stands else 0)
    unseen = start.bag_size + RACK_SIZE - (len(stands.new_tiles) if stands else 0)
    win = chance_after_moving(lead, unseen, language)
    move = Candidate(taken.play, taken.swapped, taken.points, (), 0)
    played = replace(described(Valued.rounded(move, 0, win), position.board, words), equity=None)
    if taken.unnamed_swap:
        played = replace(played, kind="swap", notation=f"-{taken.unnamed_swap}")
    missing = Reason(
        "unknown_swap" if start.rack_known and taken.unnamed_swap else "unknown_rack", {}
    )
    if not start.rack_known and not start.rack_possible:
        missing = Reason("impossible_rack", {"rack": join_tiles(taken.written_rack)})
    reasons = (*phony_reasons(played, taken.withdrawn, words), missing)
    turn = TurnReview(
        number=number,
        player=start.player,
        cgp=write_cgp(position),
        rack=position.rack,
        bag_size=start.bag_size,
        scores=start.scores,
        note=taken.note,
        played=played,
        withdrawn=taken.withdrawn,
        chances=(),
        verdict="unknown",
        reasons=(FAILED_CHALLENGE, *reasons) if taken.failed_challenge else reasons,
    )
    return replace(turn, chances=chances_of_all(turn, win, language))


def _summaries(
    names: Sequence[str], totals: Sequence[int], turns: Sequence[TurnReview], words: WordList
) -> tuple[PlayerSummary, ...]:
    return tuple(
        summary_of(name, total, [turn for turn in turns if turn.player == player], words)
        for player, (name, total) in enumerate(zip(names, totals, strict=True))
    )
