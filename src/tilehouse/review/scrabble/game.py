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
from tilehouse.formats.gcg import Record
from tilehouse.formats.gcg.audit import warnings_of
from tilehouse.formats.gcg.record import LOST_TURN
from tilehouse.formats.gcg.turns import RecordedTurn, turns_of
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


def quick_review(record: Record, words: WordList) -> GameReview:
    if words.language != record.tile_set.language:
        raise InputError(
            f"The game is in the language {record.tile_set.language!r}, "
            f"and the word list {words.name!r} is in {words.language!r}."
        )
    engine = engine_for(words.polite(), record.tile_set)
    turns: list[TurnReview] = []
    # What each player held on to at their last turn, where that is known.
    kept: dict[int, tuple[str, ...] | None] = dict.fromkeys(range(len(record.players)), ())
    for number, recorded in enumerate(turns_of(record)[0]):
        turn, position = _unjudged(number, recorded, words), recorded.moment.position
        before, kept[turn.player] = kept[turn.player], None
        if _can_be_judged(recorded):
            made = move_made(turn, position, engine)
            turn = judged(turn, position, rank_quickly(engine, position, made), engine, words)
            kept[turn.player] = made.leave
            if before is not None and Counter(before) <= Counter(position.rack):
                turn = replace(turn, luck=luck_of_draw(engine, position, before))
        turns.append(turn)
    return review_of(record, turns, words)


def review_of(record: Record, turns: Sequence[TurnReview], words: WordList) -> GameReview:
    """Sums up turns that have been reviewed already."""
    return GameReview(
        title=record.title,
        language=record.tile_set.language,
        words_name=words.name,
        lexicon=record.lexicon,
        finished=record.is_finished,
        players=_summaries(record.names, record.totals, turns, words),
        turns=tuple(turns),
        winners=record.winners,
        warnings=warnings_of(record),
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
    record: Record, words: WordList, *, seconds: float = DEEP_SECONDS, threads: int = 1
) -> GameReview:
    quick = quick_review(record, words)
    steps = deepen(quick, words, seconds=seconds, threads=threads)
    return [quick, *(review for _, review in steps)][-1]


def turns_to_deepen(review: GameReview) -> list[TurnReview]:
    return [turn for turn in review.turns if can_deepen(turn)]


def can_deepen(turn: TurnReview) -> bool:
    return turn.depth == "quick" and turn.verdict != "unknown"


def _can_be_judged(recorded: RecordedTurn) -> bool:
    entry, moment = recorded.entry, recorded.moment
    is_vague_swap = entry.kind == "swap" and not entry.tiles
    return moment.rack_known and bool(moment.position.rack) and not is_vague_swap


def _unjudged(number: int, recorded: RecordedTurn, words: WordList) -> TurnReview:
    """All that can be said without the rack."""
    moment, entry = recorded.moment, recorded.entry
    position, language = moment.position, moment.position.tile_set.language
    stands = entry.play if not recorded.withdrawn else None
    lead = position.spread + (entry.points if stands else 0)
    unseen = moment.bag_size + RACK_SIZE - (len(stands.new_tiles) if stands else 0)
    win = chance_after_moving(lead, unseen, language)
    move = Candidate(entry.play, entry.tiles, entry.points, (), 0)
    played = replace(described(Valued.rounded(move, 0, win), position.board, words), equity=None)
    if entry.swapped and not entry.tiles:
        played = replace(played, kind="swap", notation=f"-{entry.swapped}")
    missing = Reason("unknown_swap" if moment.rack_known and entry.swapped else "unknown_rack", {})
    if not moment.rack_known and not moment.rack_possible:
        missing = Reason("impossible_rack", {"rack": join_tiles(entry.rack)})
    note, reasons = recorded.note, (*phony_reasons(played, recorded.withdrawn, words), missing)
    if entry.kind == "skip" and note.startswith(LOST_TURN):
        note, reasons = note.removeprefix(LOST_TURN).lstrip(), (FAILED_CHALLENGE, *reasons)
    turn = TurnReview(
        number=number,
        player=moment.player,
        cgp=write_cgp(position),
        rack=position.rack,
        bag_size=moment.bag_size,
        scores=moment.scores,
        note=note,
        played=played,
        withdrawn=recorded.withdrawn,
        chances=(),
        verdict="unknown",
        reasons=reasons,
    )
    return replace(turn, chances=chances_of_all(turn, win, language))


def _summaries(
    names: Sequence[str], totals: Sequence[int], turns: Sequence[TurnReview], words: WordList
) -> tuple[PlayerSummary, ...]:
    return tuple(
        summary_of(name, total, [turn for turn in turns if turn.player == player], words)
        for player, (name, total) in enumerate(zip(names, totals, strict=True))
    )
