"""A finished game of Dabble, round by round, as one seat played it."""

from dataclasses import replace
from threading import Event

from tilehouse.errors import Refusal
from tilehouse.games.dabble.rows import Tiles
from tilehouse.games.dabble.state import DabbleState
from tilehouse.games.dabble.viewing import reveal
from tilehouse.review.dabble.model import DabbleReview, RoundReview
from tilehouse.review.dabble.rack import review_rack
from tilehouse.review.dabble.summary import summary_of
from tilehouse.words.wordlist import WordList


def review(
    state: DabbleState, seat: int, words: WordList, stop: Event | None = None
) -> DabbleReview:
    """Reviews each round for one seat. Once `stop` is set, the remaining rounds are left out."""
    check_reviewable(state, seat)
    rounds = tuple(
        RoundReview(
            reveal=reveal(replace(tally, shown=True, deal_over=True), state.tile_set, seat),
            scores=scores,
            rack=review_rack(state, tally, hand, words) if (hand := tally.hand_of(seat)) else None,
        )
        for tally, scores in zip(state.scored_rounds, state.race, strict=True)
        if not (stop and stop.is_set())
    )
    return DabbleReview(
        seat=seat,
        target=state.target,
        tile_set=state.tile_set,
        rounds=rounds,
        summary=summary_of(state, seat, rounds, words),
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
