"""Sums up one seat's rounds of Dabble."""

from tilehouse.engine.dabble.solver import solver_for
from tilehouse.games.dabble.state import DabbleState
from tilehouse.review.dabble.model import ReviewSummary, RoundReview
from tilehouse.words.language import EVERYDAY
from tilehouse.words.wordlist import WordList

_COSTLIEST, _TO_LEARN = 3, 10


def summary_of(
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
