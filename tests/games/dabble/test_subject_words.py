from random import Random

import pytest

from tests.games.dabble.tables import FIRST, SECOND, THIRD, new_game, refused, table
from tilehouse.bots.dabble import think
from tilehouse.games.dabble import actions as act
from tilehouse.games.dabble.game import DABBLE
from tilehouse.words.categories import categories

HORSE = 3


def claimed(**settings):
    game = table((FIRST, SECOND, THIRD), subject="CAT", **settings)
    game.finish("TA CAT HORSE")
    game.wait_until(15)
    game.act(0, act.Claim(row=HORSE))
    return game


def test_the_tables_own_come_first_then_three_suggestions_and_any_can_be_chosen():
    game = new_game(subject_words=True, own_categories=("Our street", "cousins ", "Cousins"))
    game.wait_for("choose")
    view = game.view(0)
    assert [offer.name for offer in view.offered[:2]] == ["Our street", "Cousins"]
    assert sorted(offer.key for offer in view.offered[2:]) == sorted(
        c.key for c in categories("en")
    )
    assert (view.featured, view.played) == (5, ())
    game.act(0, act.Choose(choice=len(view.offered) - 1))
    assert game.view(1).category == view.offered[-1]
    game.wait_for("choose")
    later = game.view(1)
    assert (later.chooser, [later.offered[n] for n in later.played]) == (1, [view.offered[-1]])
    assert not set(later.offered[2:5]) & {*view.offered[2:5], view.offered[-1]}


def test_players_take_turns_and_chance_repeats_no_category_until_all_are_used():
    game = new_game(subject_words=True, own_categories=("Our street",))
    count = len(categories("en")) + 1
    chosen, choosers = [], []
    for _ in range(count + 1):
        game.wait_for("choose")
        view = game.view(0)
        assert view.featured == 1 + min(3, count - max(1, len(chosen) % count))
        assert not set(view.played) & set(range(1, view.featured))
        game.wait_for("countdown")
        chosen.append(game.view(1).category.name)
        choosers.append(view.chooser)
    assert len(set(chosen[:count])) == count
    assert chosen[0] == "Our street"
    assert choosers[:4] == [0, 1, 0, 1]


@pytest.mark.parametrize("seed", range(5))
def test_a_bot_chooses_the_tables_own_category_before_a_suggestion(seed):
    game = new_game(3, subject_words=True, own_categories=("Our street",), bots=(0,))
    game.wait_for("choose")
    assert think("casual", game.view(0), 0, Random(seed), game.words).action.choice == 0


def test_chance_chooses_after_fifteen_seconds():
    game = new_game(subject_words=True)
    game.everyone(act.Ready())
    offered = game.view(0).offered
    with refused("dabble_not_chooser"):
        game.act(1, act.Choose(choice=0))
    with refused("dabble_not_offered"):
        game.act(0, act.Choose(choice=len(offered)))
    game.wait_until(15)
    assert game.state.phase == "countdown"
    assert game.view(0).category in offered[:3]


def test_a_tables_own_category_needs_two_people_to_judge_it():
    game = new_game(subject_words=True, own_categories=("Our street",), bots=(1,))
    game.everyone(act.Ready())
    assert [bool(offer.key) for offer in game.view(0).offered] == [True] * len(categories("en"))


@pytest.mark.parametrize(
    ("votes", "score", "status"),
    [((True, True), 39, "agreed"), ((True, False), 15, "denied"), ((True,), 15, "denied")],
)
def test_a_claim_counts_when_all_the_other_people_agree(votes, score, status):
    game = claimed()
    for seat, agree in enumerate(votes, start=1):
        game.act(seat, act.Vote(owner=0, row=HORSE, agree=agree))
    game.wait_for("swap")
    assert game.scores == [score, 0, 0]
    assert game.view(0).reveal.claims[0].status == status


def test_a_claim_keeps_the_window_open_for_those_who_had_accepted():
    game = claimed(bots=(2,))
    game.everyone(act.Accept())
    assert (list(DABBLE.waiting_on(game.state)), DABBLE.deadline(game.state)) == ([1], 35)
    for seat in (0, 2):
        with refused("dabble_no_claim"):
            game.act(seat, act.Vote(owner=0, row=HORSE, agree=True))
    game.act(1, act.Vote(owner=0, row=HORSE, agree=True))
    assert (game.state.phase, game.scores) == ("swap", [39, 0, 0])


def test_a_claim_does_not_pass_because_its_only_judge_resigned():
    game = claimed(bots=(2,))
    game.act(1, act.Resign())
    game.wait_for("swap")
    assert game.scores[0] == 15


@pytest.mark.parametrize("row", [0, 1, 2, HORSE, 9])
def test_only_a_valid_word_that_the_list_lacks_can_be_claimed_and_only_once(row):
    with refused("dabble_cannot_claim"):
        claimed(validation="challenge").act(0, act.Claim(row=row))


def test_nothing_can_be_claimed_against_bots_alone():
    with refused("dabble_cannot_claim"):
        claimed(bots=(1, 2))
