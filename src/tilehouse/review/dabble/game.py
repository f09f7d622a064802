"""A finished game of Dabble, round by round, as one seat played it."""

from dataclasses import dataclass, replace
from threading import Event
from typing import Literal

from tilehouse.bots.dabble.solutions import OneWay, closest_solution
from tilehouse.engine.dabble.advice import advise_return
from tilehouse.engine.dabble.solver import solver_for
from tilehouse.errors import Refusal
from tilehouse.games.dabble.records import Word
from tilehouse.games.dabble.rows import Tiles, judge, lay, spelled, word_value
from tilehouse.games.dabble.scoring import score_round
from tilehouse.games.dabble.state import DabbleState, FinalHand, Tally
from tilehouse.games.dabble.view import Reveal
from tilehouse.games.dabble.viewing import reveal
from tilehouse.games.tiles import TileSet
from tilehouse.words.language import EVERYDAY
from tilehouse.words.wordlist import WordList

Finding = Literal["complete", "missed_everyday", "missed_rare", "impossible"]

_COSTLIEST, _TO_LEARN = 3, 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Dearer:
    """A word worth more than the round's most valuable one, in five words from the same rack."""

    text: str
    value: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RackReview:
    """`finding` says whether five words were made, or were there to be made, and in which words.

    With `one_way` the seat would have scored `missed` more, and the others `conceded` less in all.
    `advised` is what to return, for a rack that was swapped and held no five everyday words.
    """

    rack: Tiles
    finding: Finding
    one_way: OneWay | None
    missed: int
    conceded: int
    dearer: Dearer | None
    returned: Tiles | None
    advised: Tiles | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundReview:
    """`rack` is None for a round that the seat sat out."""

    reveal: Reveal
    scores: tuple[int, ...]
    rack: RackReview | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewSummary:
    """Of the `played` racks, `possible` held five words, and `easy` held five everyday ones."""

    played: int
    completed: int
    possible: int
    easy: int
    best_word: Word | None
    costliest: tuple[int, ...]
    to_learn: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class DabbleReview:
    seat: int
    target: int
    tile_set: TileSet
    rounds: tuple[RoundReview, ...]
    summary: ReviewSummary


def review(
    state: DabbleState, seat: int, words: WordList, stop: Event | None = None
) -> DabbleReview:
    """Once `stop` is set, the remaining rounds are left out."""
    check_reviewable(state, seat)
    rounds = tuple(
        RoundReview(
            reveal=reveal(replace(tally, shown=True, deal_over=True), state.tile_set, seat),
            scores=scores,
            rack=_rack(state, tally, hand, words) if (hand := tally.hand_of(seat)) else None,
        )
        for tally, scores in zip(state.scored_rounds, state.race, strict=True)
        if not (stop and stop.is_set())
    )
    return DabbleReview(
        seat=seat,
        target=state.target,
        tile_set=state.tile_set,
        rounds=rounds,
        summary=_summary(state, seat, rounds, words),
    )


def rack_of_round(state: DabbleState, seat: int, number: int) -> Tiles:
    """The tiles for trying a round again."""
    check_reviewable(state, seat)
    for tally in state.scored_rounds:
        if tally.round == number and (hand := tally.hand_of(seat)):
            return hand.rack
    raise Refusal("dabble_no_round", "That seat played no such round.")


def check_reviewable(state: DabbleState, seat: int) -> None:
    if state.ending is None:
        raise Refusal("dabble_not_finished", "A game can be reviewed once it is over.")
    if not 0 <= seat < len(state.players):
        raise Refusal("dabble_no_seat", "This table has no such seat.")


def _rack(state: DabbleState, tally: Tally, hand: FinalHand, words: WordList) -> RackReview:
    made = [word.tiles for word in hand.counting]
    way = None if hand.complete else closest_solution(hand.rack, made, state.tile_set, words)
    finding = _finding(way)
    missed, conceded = _cost(state, tally, hand, way, words) if way else (0, 0)
    advised = None
    if hand.returned is not None and finding in ("missed_rare", "impossible"):
        advised = advise_return(solver_for(words.up_to(EVERYDAY), state.tile_set), hand.rack).tiles
    return RackReview(
        rack=hand.rack,
        finding=finding,
        one_way=way,
        missed=missed,
        conceded=conceded,
        dearer=_dearer(tally, hand, state.tile_set, words),
        returned=hand.returned,
        advised=advised,
    )


def _finding(way: OneWay | None) -> Finding:
    if way is None:
        return "complete"
    if not way.complete:
        return "impossible"
    everyday = all(word.kept or word.everyday for word in way.words)
    return "missed_everyday" if everyday else "missed_rare"


def _cost(
    state: DabbleState, tally: Tally, hand: FinalHand, way: OneWay, words: WordList
) -> tuple[int, int]:
    """Scores the round again with the better rows, and with everyone else's as they were."""
    rows = lay(hand.rack, [word.tiles for word in way.words])
    judged = judge(rows, state.options, state.tile_set, words, tally.category)
    same = {word.row for word, suggested in zip(judged, way.words, strict=True) if suggested.kept}
    better = replace(
        tally,
        hands=tuple(replace(h, rows=rows, words=judged) if h is hand else h for h in tally.hands),
        claims=tuple(c for c in tally.claims if c.seat != hand.seat or c.row in same),
    )
    others_struck = [a for a in tally.awards if a.reason == "struck" and a.seat != hand.seat]
    change = [0] * len(state.players)
    for award in (*score_round(better, state.tile_set), *others_struck):
        change[award.seat] += award.points
    for award in tally.awards:
        change[award.seat] -= award.points
    gain = change.pop(hand.seat)
    return max(gain, 0), max(-sum(change), 0)


def _dearer(tally: Tally, hand: FinalHand, tile_set: TileSet, words: WordList) -> Dearer | None:
    best = [award for award in tally.awards if award.reason.startswith("best_word")]
    if not best or any(award.seat == hand.seat for award in best):
        return None
    solution = solver_for(words.up_to(EVERYDAY), tile_set).solve(hand.rack, goal="valuable")
    if not solution.complete:
        return None
    word = max(solution.rows, key=lambda row: word_value(row, tile_set))
    value = word_value(word, tile_set)
    return Dearer(text=spelled(word), value=value) if value > (best[0].value or 0) else None


def _summary(
    state: DabbleState, seat: int, rounds: tuple[RoundReview, ...], words: WordList
) -> ReviewSummary:
    racks = {played.reveal.round: played.rack for played in rounds if played.rack}
    hands = [hand for tally in state.scored_rounds for hand in tally.hands]
    own = [word for hand in hands if hand.seat == seat for word in hand.counting]
    costs = {number: rack.missed + rack.conceded for number, rack in racks.items()}
    suggested = (w.text for r in racks.values() if r.one_way for w in r.one_way.words)
    theirs = (word.text for hand in hands if hand.seat != seat for word in hand.counting)
    unknown = {*suggested, *theirs} - {word.text for word in own}
    rare = (word for word in unknown if word in words and not words.is_everyday(word))
    to_learn = [word for word in rare if not words.is_offensive(word)]
    everyday = solver_for(words.up_to(EVERYDAY), state.tile_set)
    return ReviewSummary(
        played=len(racks),
        completed=sum(rack.finding == "complete" for rack in racks.values()),
        possible=sum(rack.finding != "impossible" for rack in racks.values()),
        easy=sum(everyday.can_complete(rack.rack) for rack in racks.values()),
        best_word=max(own, key=lambda word: word.value, default=None),
        costliest=tuple(sorted(filter(costs.get, costs), key=lambda n: -costs[n])[:_COSTLIEST]),
        # Short words fit the most racks.
        to_learn=tuple(sorted(to_learn, key=lambda word: (len(word), word))[:_TO_LEARN]),
    )
