"""Each finding appears only when its facts hold."""

from threading import Event

import pytest

from tests.games.dabble.tables import FIRST, SECOND, THIRD, WORDS, refused, table
from tilehouse.games.dabble import actions as act
from tilehouse.review.dabble.game import rack_of_round, review

RARE = "AT CAT DOGS HORSE ZYGOMA"


def reviewed(game, seat=0):
    if game.state.ending is None:
        game.act(1, act.Resign())
    return review(game.state, seat, game.words)


@pytest.mark.parametrize(
    ("rack", "rows", "finding", "missed", "conceded"),
    [
        (FIRST, FIRST, "complete", 0, 0),
        # With PLANET all are complete, and BORDER scores 27 where the tiles of PLANET gave 24.
        (FIRST, "AT CAT DOGS HORSE", "missed_everyday", 0, 0),
        (FIRST, "AT CAT", "missed_everyday", 0, 66 - 27),
        (RARE, "AT CAT DOGS HORSE", "missed_rare", 63, 63),
        ("AT CAT DOGS HORSE QQQQQQ", "AT CAT DOGS", "impossible", 0, 24),
    ],
)
def test_a_rack_is_judged_by_what_it_could_have_made(rack, rows, finding, missed, conceded):
    game = table((rack, SECOND), f"{WORDS} ZYGOMA")
    game.finish(rows, SECOND)
    found = reviewed(game).rounds[0].rack
    assert (found.finding, found.missed, found.conceded) == (finding, missed, conceded)
    assert (found.one_way is None) == (finding == "complete")


def test_a_stopped_review_takes_up_no_more_rounds():
    game, stop = table(), Event()
    game.finish(FIRST, SECOND)
    assert len(reviewed(game).rounds) == 1
    stop.set()
    assert review(game.state, 0, game.words, stop).rounds == ()


@pytest.mark.parametrize(("more", "dearer"), [("CHASE", None), ("CHASE ROT", ("CHASE", 30))])
def test_a_dearer_word_is_shown_only_if_five_words_hold_it(more, dearer):
    game = table(words=f"{WORDS} {more}")
    game.finish(FIRST, SECOND)
    found = reviewed(game).rounds[0].rack.dearer
    assert (found and (found.text, found.value)) == dearer
    assert reviewed(game, seat=1).rounds[0].rack.dearer is None


def test_a_swap_is_advised_on_only_when_five_everyday_words_were_not_there():
    game = table(("AT CAT DOGS HORSE PLANEQ", SECOND))
    game.finish("AT CAT DOGS HORSE", "IN")
    game.give_back(0, "P")
    game.give_back(1, "B")
    stuck, hasty = (reviewed(game, seat).rounds[0].rack for seat in (0, 1))
    assert (stuck.returned, "Q" in stuck.advised) == (("P",), True)
    assert (hasty.returned, hasty.advised) == (("B",), None)


def test_the_summary_counts_racks_and_names_the_words_worth_learning():
    game = table((RARE, SECOND), f"{WORDS} ZYGOMA")
    game.finish("AT CAT DOGS HORSE", SECOND)
    summary = reviewed(game).summary
    assert (summary.played, summary.completed, summary.possible, summary.easy) == (1, 0, 1, 0)
    assert (summary.best_word.text, summary.costliest) == ("HORSE", (1,))
    assert summary.to_learn == ("ZYGOMA",)


def test_a_seat_that_resigned_has_no_rack_to_review():
    game = table((FIRST, SECOND, THIRD))
    game.act(2, act.Resign())
    game.finish(FIRST, SECOND)
    assert reviewed(game, seat=2).rounds[0].rack is None
    assert rack_of_round(game.state, 0, 1) == tuple(FIRST.replace(" ", ""))
    with refused("dabble_no_round"):
        rack_of_round(game.state, 2, 1)


def test_a_running_game_has_no_review():
    game = table()
    game.finish("AT", "IN")
    with refused("dabble_not_finished"):
        review(game.state, 0, game.words)
    with refused("dabble_not_finished"):
        rack_of_round(game.state, 1, 1)
