import math
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from benchmarks.engine.inference import bot_game, known_leaves, log_loss
from tests.engine.random_games import english_engine
from tests.formats.records import HEADER
from tilehouse.bots.scrabble.thinking import action_for
from tilehouse.engine.inference.choosing import care_shown, latitude, play_likelihood
from tilehouse.engine.inference.clues import Clue, clue_in_view, clues_in_turns
from tilehouse.engine.inference.handfuls import every_handful
from tilehouse.engine.inference.kept import infer
from tilehouse.engine.inference.kernel.draws import draw_handfuls
from tilehouse.engine.inference.records import infer_turn, position_after
from tilehouse.engine.inference.written import read_clue
from tilehouse.errors import InputError, Refusal
from tilehouse.formats.cgp import read_cgp
from tilehouse.formats.gcg import load_gcg, read_gcg, transcribe
from tilehouse.formats.notation import spell_play, write_play
from tilehouse.formats.transcript import transcribe_events
from tilehouse.games.scrabble.sitting import Sitting
from tilehouse.games.scrabble.view import view_of

GORE = read_cgp("15/15/15/15/15/15/7G7/6JOG6/7r7/7E7/15/15/15/15/15 AEINRST/ 22/4 0")


def turns_of(*events):
    return transcribe(read_gcg(HEADER + "\n".join(f">{event}" for event in events))).turns


def after(*events, racks=1000):
    return infer_turn(english_engine(), turns_of(*events), -1, racks=racks)


@pytest.fixture(scope="module")
def game():
    return bot_game(english_engine(), "static", 3)


def test_the_chances_are_those_of_a_plain_sum_over_every_draw(game):
    engine = english_engine()
    five = [n for n, turn in enumerate(game) if turn.play and len(turn.play.new_tiles) == 5]
    for number in (five[0], five[-1]):
        turn, seen = game[number], position_after(game, number)
        laid = tuple("?" if tile.islower() else tile for tile in turn.play.new_tiles)
        weights = {}
        for leave, ways in Counter(combinations(sorted(seen.unseen), 2)).items():
            position = turn.start.position.with_rack(laid + leave)
            gap = engine.best(position).equity - engine.judge(position, turn.play).equity
            weights[leave] = ways * play_likelihood(
                care_shown([]), 2, gap / latitude(position.bag_size), engine.leave_value(leave)
            )
        found, total = infer(engine, seen, Clue(play=turn.play, carried=2)), sum(weights.values())
        assert not found.sampled
        assert dict(found.leaves) == pytest.approx({k: w / total for k, w in weights.items()})
        with_e = sum(weight for leave, weight in weights.items() if "E" in leave)
        assert found.tiles["E"] == pytest.approx(with_e / total)


def test_a_late_play_may_give_up_more_points_than_an_early_one():
    assert [latitude(bag) for bag in (86, 24, 16, 8)] == [1, 1, 1.5, 2]


def test_a_sample_agrees_with_trying_every_rack():
    every, some = (after("ana: 8H QUIT +26 26", racks=racks) for racks in (4000, 2000))
    assert (every.sampled, some.sampled) == (False, True)
    assert some.tiles == pytest.approx(every.tiles, abs=0.04)


def test_handfuls_come_as_often_as_their_odds_say():
    pool, odds = bytes([1, 1, 2, 3, 3]), {1: 1.0, 2: 4.0, 3: 0.5}
    assert every_handful(pool, 2, 5) == Counter(map(bytes, combinations(pool, 2)))
    assert every_handful(pool, 2, 4) is None
    drawn, total = draw_handfuls(pool, odds, 2, 20_000, 1)
    for handful, ways in every_handful(pool, 2, 5).items():
        chance = ways * math.prod(odds[symbol] for symbol in handful) / total
        assert drawn.count(handful) / 20_000 == pytest.approx(chance, abs=0.01)


def test_it_beats_the_unseen_pool_in_a_game(game):
    gain = 0
    for number, kept in known_leaves(game):
        found = infer_turn(english_engine(), game, number, racks=600)
        assert found.kept == len(kept)
        assert sum(chance for _, chance in found.leaves) == pytest.approx(1)
        gain += log_loss(found.usual, kept) - log_loss(found.tiles, kept)
    assert gain > 5


def test_the_rack_and_the_tiles_swapped_are_never_read():
    assert after("ana: AEIRSTV -V +0 0") == after("ana: BCDFGHQ -Q +0 0") == after("ana: -1 +0 0")
    assert after("ana: JOG??SS 8G JOG +22 22") == after("ana: 8G JOG +22 22")


def test_the_next_players_own_tiles_are_ruled_out():
    turns = turns_of("ana: 8G JOG +22 22", "ben: ??QSSSS - +0 0")
    assert not infer_turn(english_engine(), turns, 0, racks=200).tiles.keys() & set("?QSJ")
    twice = turns_of("ana: 8G JOG +22 22", "ana: ??QSSSS - +0 0")
    assert "Q" in infer_turn(english_engine(), twice, 0, racks=200).tiles


def test_a_small_swap_keeps_good_tiles():
    found = after("ana: -1 +0 0")
    assert found.kept == 6
    assert found.tiles["S"] > found.usual["S"]
    assert found.tiles["Q"] < found.usual["Q"] / 3


def test_a_missed_bingo_is_unlikely_but_not_impossible():
    found = after("ana: 8D JUMPER +50 50")
    assert 0 < found.tiles["S"] < found.usual["S"] / 10


def test_earlier_plays_set_how_much_is_read_into_a_move(game):
    def slant(turns, remembered):
        total = 0
        for number, clue in list(enumerate(clues_in_turns(turns)))[8:14]:
            clue = clue if remembered else replace(clue, earlier=())
            found = infer(english_engine(), position_after(turns, number), clue, racks=1000)
            total += sum(abs(found.tiles[tile] - found.usual[tile]) for tile in found.tiles)
        return total

    weak = bot_game(english_engine(), "beginner", 3)
    assert slant(weak, True) < slant(weak, False)
    assert slant(game, True) > slant(game, False)


def test_a_withdrawn_play_shows_tiles_until_they_are_played_or_swapped():
    phony = ["ana: 8G JOGZW +50 50", "ana: -- -50 0"]
    found = after(*phony)
    assert (found.kept, found.certain) == (7, tuple("GJOWZ"))
    assert found.tiles["Z"] == pytest.approx(1)
    phony += ["ben: - +0 0"]
    later = after(*phony, "ana: 8G JOG +22 22")
    assert (later.kept, later.certain) == (4, ("W", "Z"))
    assert all({"W", "Z"} <= set(leave) for leave, _ in later.leaves)
    assert after(*phony, "ana: - +0 0").certain == tuple("GJOWZ")
    swapped = after(*phony, "ana: -3 +0 0")
    assert not swapped.certain
    assert 2 * swapped.usual["O"] < swapped.tiles["O"] + swapped.tiles["Z"] < 2
    assert not after(*phony, "ana: -3 +0 0", "ben: - +0 0", "ana: 8H AT +4 4").certain


def test_a_skip_keeps_what_was_kept_and_what_was_drawn():
    found = after("ana: -1 +0 0", "ben: 8G JOG +22 22", "ana: - +0 0")
    assert {len(leave) for leave, _ in found.leaves} == {7}
    assert found.tiles["S"] > found.usual["S"] + 0.05
    first = after("ana: - +0 0")
    assert first.tiles == pytest.approx(first.usual, abs=0.05)


@pytest.mark.parametrize(("players", "variant"), [(2, "standard"), (3, "quick"), (4, "standard")])
def test_a_seat_finds_the_records_clues_and_the_right_size_of_leave(players, variant):
    engine = english_engine()
    sitting, clues, sizes = Sitting(players, 0, Random(1), engine.words, variant), [], []
    engine = type(engine)(engine.words, sitting.state.tile_set)
    while sitting.state.result is None:
        sitting.act(action_for(move := engine.best(sitting.position())))
        clues.append(clue_in_view(view_of(sitting.state, sitting.state.turn)))
        sizes.append(len(move.leave))
    turns = transcribe_events(sitting.events, "abcd").turns
    assert clues == clues_in_turns(turns)
    assert sizes[-6:] == [infer_turn(engine, turns, n, racks=20).kept for n in range(-6, 0)]


def test_every_turn_of_real_records_gives_possible_tiles(shared):
    for name in ("phony_with_empty_bag", "incomplete_elise"):
        turns = transcribe(load_gcg(shared / "gcg" / f"{name}.gcg")).turns
        for number in range(len(turns)):
            unseen = Counter(position_after(turns, number).unseen)
            found = infer_turn(english_engine(), turns, number, racks=10)
            assert all(Counter(leave) <= unseen for leave, _ in found.leaves)


def test_a_record_that_contradicts_itself_is_still_judged():
    turns = turns_of("ana: 8G JOGZW +50 50", "ana: -- -50 0", "ben: JZAEIOU - +0 0")
    assert infer_turn(english_engine(), turns, 0).certain == tuple("GOW")
    with pytest.raises(InputError, match="There is no turn 2: the game has 2"):
        infer_turn(english_engine(), turns, 2)


@pytest.mark.parametrize("text", ["H7 G(O)RE", "H7 G.rE", "H7 GORE", " h7  gore "])
def test_a_typed_play_is_found_on_the_board(text):
    clue = read_clue(text, GORE, english_engine().words)
    assert (write_play(clue.play), clue.withdrawn) == ("H7 G.rE", False)


def test_each_play_of_a_game_reads_back(game):
    for number, turn in enumerate(game):
        if turn.play:
            text, seen = (
                spell_play(turn.play, turn.start.position.board),
                position_after(game, number),
            )
            assert read_clue(text, seen, english_engine().words) == Clue(play=turn.play)


def test_typed_swaps_and_withdrawn_plays():
    words = english_engine().words
    assert read_clue("-3", GORE, words) == read_clue("3", GORE, words) == Clue(swapped=3)
    phony = read_clue("10h ewz", GORE, words)
    assert (write_play(phony.play), phony.withdrawn) == ("10H .WZ", True)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not_a_last_move"),
        ("-QV", "not_a_last_move"),
        ("-8", "impossible_swap"),
        ("-0", "impossible_swap"),
        ("H7 GONE", "last_play_not_there"),
        ("H7 (GORE)", "not_the_last_play"),
        ("H7 GO(R)E", "not_the_last_play"),
        ("10H EJ", "last_play_not_unseen"),
        ("Z30 AT", "off_board"),
        ("H7 " + "A" * 200, "notation_too_long"),
    ],
)
def test_a_typed_move_that_cannot_have_been_last(text, code):
    with pytest.raises(Refusal) as refused:
        read_clue(text, GORE, english_engine().words)
    assert refused.value.code == code
