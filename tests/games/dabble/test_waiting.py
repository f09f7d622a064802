"""Timers, handicaps, and players who leave."""

from dataclasses import replace

import pytest

from tests.games.dabble.tables import FIRST, SECOND, THIRD, new_game, refused, table
from tilehouse.games.dabble import actions as act
from tilehouse.games.dabble import events as ev
from tilehouse.games.dabble.decide import MAX_DEPARTURES, MAX_UNDOS
from tilehouse.games.dabble.flow import MAX_ROUNDS
from tilehouse.games.dabble.game import DABBLE

AWAY, BACK = act.Presence(present=False), act.Presence(present=True)


def test_tiles_turn_over_three_seconds_after_all_are_ready():
    game = new_game()
    game.wait_until(10)
    game.everyone(act.Ready())
    assert (game.state.phase, game.view(0).hand.rack) == ("countdown", (None,) * 20)
    game.wait_until(13)
    assert game.view(0).hand.rack == game.state.players[0].rack
    assert (game.view(0).ends_at, DABBLE.deadline(game.state)) == (73, 74)


def test_the_result_waits_a_minute_and_then_deals_again():
    game = table()
    game.finish(FIRST, "IN RUG LIME TRAIN")
    game.act(0, act.Ready())
    game.wait_until(59.9)
    assert game.state.phase == "result"
    game.wait_until(63)
    view = game.view(0)
    assert (view.phase, view.round, view.reveal, view.race) == ("arrange", 2, None, ((27, 0),))
    assert not view.hand.counting


def test_extra_time_belongs_to_one_seat_and_all_see_it():
    game = table(extra_seconds=(0, 30))
    game.wait_until(70)
    assert [player.ends_at for player in game.view(None).players] == [60, 90]
    with refused("dabble_time_up"):
        game.rows(0, FIRST)
    game.rows(1, SECOND)
    game.act(1, act.Done())
    assert (game.state.phase, game.state.began_at) == ("result", 70)


def test_extra_time_is_not_waited_for_once_its_seat_is_done():
    game = table(extra_seconds=(0, 30))
    game.act(1, act.Done())
    assert DABBLE.deadline(game.state) == 61


def test_done_can_be_taken_back():
    game = table()
    game.act(0, act.Done())
    game.act(0, act.Done(done=False))
    game.act(1, act.Done())
    assert list(DABBLE.waiting_on(game.state)) == [0]


def test_an_untimed_round_gets_a_timer_once_all_but_one_are_done():
    game = table((FIRST, SECOND, THIRD), seconds=None)
    game.wait_until(5000)
    game.act(0, act.Done())
    with refused("dabble_no_timer"):
        game.act(0, act.StartTimer())
    game.act(1, act.Done())
    assert [game.view(seat).can_start_timer for seat in range(3)] == [True, True, False]
    game.act(0, act.StartTimer())
    with refused("dabble_no_timer"):
        game.act(1, act.StartTimer())
    assert DABBLE.deadline(game.state) == 5061


def test_two_absent_players_cannot_stall_an_untimed_round():
    game = table((FIRST, SECOND, THIRD), seconds=None)
    game.act(0, act.Done())
    game.act(1, AWAY)
    game.act(2, AWAY)
    assert game.view(0).can_start_timer


def test_the_game_pauses_when_no_person_is_present():
    game = table((FIRST, SECOND, THIRD), bots=(2,))
    game.act(0, AWAY)
    game.wait_until(20)
    game.act(1, AWAY)
    game.wait_until(1000)
    assert (game.view(0).paused_at, DABBLE.waiting_on(game.state)) == (20, ())
    with refused("dabble_paused"):
        game.act(2, act.Done())
    game.act(0, BACK)
    assert (game.view(0).paused_at, game.view(0).ends_at) == (None, 1040)


def test_an_action_from_a_person_ends_a_pause():
    game = table(bots=(1,))
    game.act(0, AWAY)
    game.wait_until(500)
    game.rows(0, "AT")
    assert game.view(0).ends_at == 560


def test_one_who_is_away_and_idle_for_two_rounds_sits_out_until_they_return():
    game = table((FIRST, SECOND, THIRD))
    game.act(2, AWAY)
    for _ in range(2):
        assert game.view(0).players[2].standing == "playing"
        game.wait_for("swap")
        game.wait_for("arrange")
    assert game.view(0).players[2].standing == "sitting_out"
    game.act(2, BACK)
    with refused("dabble_sitting_out"):
        game.rows(2, THIRD)
    game.finish(FIRST, "IN RUG LIME TRAIN")
    assert game.scores == [27, 0, 0]
    game.wait_for("arrange")
    assert game.view(0).players[2].standing == "playing"


@pytest.mark.parametrize("present", [True, False])
def test_being_present_or_acting_is_enough_to_stay_in(present):
    game = table()
    game.act(1, act.Presence(present=present))
    for _ in range(3):
        if not present:
            game.rows(1, "IN")
        game.wait_for("swap")
        game.wait_for("arrange")
    assert game.state.playing == [0, 1]


def test_nobody_scores_the_tiles_of_a_player_who_resigned():
    game = table((FIRST, SECOND, THIRD))
    game.act(2, act.Resign())
    game.finish(FIRST, "IN RUG LIME TRAIN")
    assert game.scores == [27, 0, 0]
    with refused("dabble_resigned"):
        game.act(2, act.Ready())


def test_the_last_player_not_to_resign_wins_whatever_the_scores():
    game = table((FIRST, SECOND, THIRD), scores=[90, -5, 40])
    game.act(0, act.Resign())
    game.act(2, act.Resign())
    assert DABBLE.outcome(game.state).ranks == (2, 1, 3)
    assert game.view(1).result.reason == "resignation"


def test_bots_do_not_play_on_when_the_last_person_resigns():
    game = table((FIRST, SECOND, THIRD), scores=[90, 10, 40], bots=(1, 2))
    game.act(0, act.Resign())
    assert DABBLE.outcome(game.state).ranks == (3, 2, 1)


@pytest.mark.parametrize(("restart", "phase"), [(True, "result"), (False, "swap")])
def test_all_may_start_over_after_five_rounds_without_a_winner(restart, phase):
    game = table(restart=restart)
    for _ in range(4):
        game.everyone(act.Done())
        assert game.state.phase == "swap"
        game.wait_for("arrange")
    game.everyone(act.Done())
    assert (game.state.phase, game.view(0).reveal.deal_over) == (phase, restart)


def test_practice_starts_at_once_and_never_hurries():
    game = new_game(1, solo=True, seconds=None)
    game.wait_until(3)
    game.act(0, act.Done())
    assert (game.state.phase, DABBLE.deadline(game.state)) == ("swap", None)
    game.act(0, act.GiveUp())
    assert game.view(0).reveal.deal_over


def test_a_deal_cannot_be_given_up_in_company():
    game = table()
    game.everyone(act.Done())
    with refused("dabble_not_solo"):
        game.act(0, act.GiveUp())


def test_against_bots_only_the_round_itself_is_timed():
    game = new_game(3, bots=(1, 2), subject_words=True)
    answers = {
        "ready": act.Ready(),
        "choose": act.Choose(choice=0),
        "challenge": act.Accept(),
        "swap": act.Return(),
    }
    for phase, answer in answers.items():
        game.wait_for(phase)
        game.wait_until(game.now + 1000)
        assert (game.state.phase, game.view(0).ends_at) == (phase, None)
        for seat in DABBLE.waiting_on(game.state):
            game.act(seat, answer)
    game = table(bots=(1,))
    game.finish(FIRST, "IN RUG LIME TRAIN")
    assert (game.state.phase, DABBLE.deadline(game.state)) == ("result", None)


def test_no_repeated_action_grows_the_log_without_bound():
    game = table()
    before = len(game.events)
    for _ in range(MAX_UNDOS):
        game.act(0, act.Done())
        game.act(0, act.Done(done=False))
    for _ in range(2 * MAX_DEPARTURES):
        game.act(0, act.Done())
        with refused("dabble_undo_limit"):
            game.act(0, act.Done(done=False))
        game.act(0, AWAY)
        game.act(0, BACK)
    assert len(game.events) - before == 2 * MAX_UNDOS + 1 + 2 * MAX_DEPARTURES
    game.rows(0, "AT")
    game.wait_for("swap")
    game.wait_for("arrange")
    for action in (act.Done(), act.Done(done=False), AWAY):
        game.act(0, action)
    assert (game.view(1).players[0].done, game.view(1).players[0].present) == (False, False)


def test_a_game_that_nobody_tries_to_win_ends_on_its_scores():
    game = table(scores=[3, 9])
    game.state = replace(game.state, round=MAX_ROUNDS - 1)
    game.wait_for("over")
    assert (game.state.round, DABBLE.outcome(game.state).ranks) == (MAX_ROUNDS, (2, 1))


@pytest.mark.parametrize("racks", [(FIRST, SECOND), (FIRST, SECOND, THIRD)])
@pytest.mark.parametrize(
    ("validation", "at", "points"),
    [("challenge", 70, 27), ("challenge", 60.5, 27), ("automatic", 60.5, 27), ("automatic", 59, 0)],
)
def test_a_round_whose_time_has_ended_is_scored_as_it_stood(racks, validation, at, points):
    game = table(racks, validation=validation)
    for seat, rows in enumerate((FIRST, "IN RUG LIME TRAIN", THIRD)[: len(racks)]):
        game.rows(seat, rows)
    game.wait_until(at)
    game.act(1, act.Resign())
    game.wait_for("result" if len(racks) == 3 else "over")
    assert game.scores[:2] == [points, 0]
    assert not game.view(1).hand.counting


def test_a_resignation_that_was_stored_without_its_hand_replays_without_it():
    game = table((FIRST, SECOND, THIRD), validation="challenge")
    game.finish(FIRST)
    state = DABBLE.apply(game.state, ev.Resigned(seat=1))
    assert [hand.seat for hand in state.tally.hands] == [0, 2]
