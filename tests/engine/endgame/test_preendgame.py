import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from threading import Event

import pytest

from tests.engine import made_up
from tests.engine.endgame.endgames import full_endgames, late_positions, middle_row, tiny, with_only
from tests.engine.endgame.slow_preendgame import mean, values_by_bag, win_of
from tests.engine.random_games import ENGLISH, english_engine, positions_of_a_game
from tilehouse.engine.endgame import preendgame
from tilehouse.engine.endgame.deals import Deals
from tilehouse.engine.moves.search import Engine, engine_for
from tilehouse.errors import InputError
from tilehouse.words.wordlist import WordList

FEW_WORDS = "AT ATE EAT TEN NET SET SEA NEAT NOTE NOTES SO NO ON OAT ZEST"


@cache
def small_case(seed, in_bag=1):
    """Most tiles fit no word. The fuller the bag, the fewer kinds there are."""
    rng = random.Random(seed)
    _, start = tiny(FEW_WORDS, f"{middle_row('7NOTE4')} A/A {rng.randrange(25)}/12 0")
    mine = [*rng.choices("AEONST", k=3), *"UUIG"]
    useful = rng.choices("AEONST?", k=3 if in_bag < 4 else 2 if in_bag < 6 else 1)
    unseen = [*useful, *("Z" * (in_bag < 5)), *"U" * 13][: 7 + in_bag]
    engine = engine_for(WordList.from_words(FEW_WORDS.split()), ENGLISH)
    return with_only(engine, start, (mine, ()), unseen)


def check_against_brute_force(engine, position, **options):
    """Returns the winning chances."""
    truth = values_by_bag(engine, position)
    found = preendgame.solve(engine, position, top=len(truth), **options)
    assert found.exact
    assert Counter(option.play for option in found.options) == Counter(truth.keys())
    for option in found.options:
        values = truth[option.play]
        assert option.exact
        assert option.win == option.least == option.most == win_of(position, values)
        assert option.value == pytest.approx(mean(position, values))
        assert all(draw.value == values[draw.tiles] for draw in option.draws)
    wins = [option.win for option in found.options]
    assert wins == sorted(wins, reverse=True)
    return wins


@pytest.mark.parametrize("in_bag", range(1, 7))
def test_every_move_agrees_with_brute_force(in_bag):
    wins = []
    for seed in range(4 if in_bag < 3 else 2):
        wins += check_against_brute_force(*small_case(seed, in_bag), threads=1 + seed % 2)
    assert any(0 < win < 1 for win in wins)


def test_short_racks_that_make_bingos_agree_with_brute_force():
    engine = Engine(WordList.from_words(["ABA", "BAB", "ABC", "CAB", "CA"]), ENGLISH)
    start = next(positions_of_a_game(engine, 0, made_up.board(5, 3, 20)))
    for mine, unseen in (("AB?", "ABCAB"), ("ACB", "AB?C")):
        check_against_brute_force(*with_only(engine, start, (mine, ()), unseen))


@pytest.mark.parametrize("nodes", [1, 300, 3000, None])
def test_what_is_called_proven_is_true_whenever_it_stops(nodes):
    for seed in range(3):
        engine, position = small_case(seed, 2)
        truth = values_by_bag(engine, position)
        found = preendgame.solve(engine, position, nodes=nodes)
        for option in found.options:
            assert option.least <= win_of(position, truth[option.play]) <= option.most
            assert option.least <= option.win <= option.most
            assert all(d.floor <= truth[option.play][d.tiles] <= d.ceiling for d in option.draws)
        assert found.exact or nodes
        if found.exact:
            assert found.options[0].win == max(win_of(position, each) for each in truth.values())


def test_among_some_moves_only_those_are_ranked():
    engine, position = small_case(0, 2)
    truth, moves = values_by_bag(engine, position), engine.plays(position)[-3:]
    found = preendgame.solve(engine, position, among=moves, top=3)
    assert {each.play: each.win for each in found.options} == {
        move.play: win_of(position, truth[move.play]) for move in moves
    }


def test_the_sixth_scoreless_turn_ends_the_game():
    engine, position = small_case(0, 2)
    check_against_brute_force(engine, replace(position, scoreless_turns=5))


def test_a_count_of_nodes_fixes_the_answer_and_an_included_move_keeps_up():
    engine = english_engine()
    (position,) = late_positions(engine, 1, bag=4)
    worst = engine.plays(position)[-1].play
    one, other = (preendgame.solve(engine, position, nodes=1500, include=[worst]) for _ in "12")
    assert one.options == other.options
    assert not one.exact
    included = next(option for option in one.options if option.play == worst)
    assert sum(d.count for d in included.draws) >= sum(d.count for d in one.options[0].draws) / 2


def test_a_sample_follows_the_true_shares():
    unseen = bytes([0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9])
    sample = Deals(unseen, 6, {}).sample(2, 400)
    assert not sample.complete
    for tile in set(unseen):
        in_bag = sum(deal.count(tile) * count for deal, count in sample.counts.items())
        assert in_bag / 400 == pytest.approx(unseen.count(tile) * 6 / 13, abs=0.06)


def test_known_leaves_weigh_the_racks_as_drawing_to_them_would():
    unseen, kept = bytes([1, 1, 2, 3, 3, 4]), {bytes([1]): 0.25, bytes([2, 3]): 0.75}
    expected = Counter()
    for leave, chance in kept.items():
        rest = bytearray(unseen)
        for tile in leave:
            rest.remove(tile)
        bags = [*map(bytes, combinations(rest, 2))]
        for bag in bags:
            expected[bag] += chance / len(bags)
    counts = Deals(unseen, 2, kept).sample(2, 100).counts
    for bag, count in counts.items():
        assert count / sum(counts.values()) == pytest.approx(expected[bag], abs=0.001)


def test_no_time_or_a_stop_still_gives_a_move():
    engine, stop = english_engine(), Event()
    stop.set()
    for in_bag, limit in ((1, {"seconds": 0}), (5, {"stop": stop, "threads": 2})):
        found = preendgame.solve(engine, late_positions(engine, 1, in_bag)[0], **limit)
        assert found.options
        assert all(0 <= option.win <= 1 for option in found.options)


def test_it_needs_one_to_six_tiles_in_the_bag_and_a_full_rack():
    engine, position = english_engine(), full_endgames()[0]
    with pytest.raises(InputError, match="not 0"):
        preendgame.solve(engine, position)
    with pytest.raises(InputError, match="1 to 6 tiles in the bag, not 7"):
        preendgame.solve(*with_only(engine, position, ("ABCDEFG", ()), "E" * 14))
    with pytest.raises(InputError, match="all 7 tiles"):
        preendgame.solve(*with_only(engine, position, ("AB", ()), "EEIIOOUUNNRRT"))
