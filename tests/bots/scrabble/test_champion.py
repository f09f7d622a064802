from dataclasses import replace
from random import Random

import pytest

from benchmarks.engine.champion import OrderedBag
from benchmarks.engine.pairs import paired_result
from tests.engine.endgame.endgames import late_positions
from tests.engine.random_games import english_engine, positions_of_a_game
from tests.games.scrabble.table import Table
from tilehouse.bots.scrabble import champion, think
from tilehouse.bots.scrabble.match import play_match
from tilehouse.bots.scrabble.shortlist import shortlist
from tilehouse.engine.endgame import preendgame
from tilehouse.engine.judge.judge import can_be_judged, judge_for
from tilehouse.engine.simulation.simulate import simulate


def test_the_shortlist_has_the_best_by_equity_and_a_decided_game_takes_no_search():
    engine = english_engine()
    for position in filter(can_be_judged, positions_of_a_game(engine, 6)):
        judge = judge_for(engine, position.layout)
        for moves in (shortlist(engine, position, judge), shortlist(engine, position, None)):
            assert max(move.equity for move in moves) == engine.best(position).equity
            assert len(moves) == len(set(moves)) <= 13
        if position.bag_size > 14:
            assert len(shortlist(engine, replace(position, scores=(900, 0)), judge)) == 1


def test_the_champion_simulates_with_the_judge_and_what_the_opponent_probably_kept(monkeypatch):
    given = {}

    def briefly(*arguments, **options):
        given.update(options)
        return simulate(*arguments, **options | {"iterations": 20})

    monkeypatch.setattr(champion, "simulate", briefly)
    monkeypatch.setattr(champion, "monotonic", lambda: 0)
    table = Table(english_engine().words, ["AEINRUT", "DEGLOOU"])
    table.do(0, "play 8H UN")
    think("champion", table.view(1), 0, Random(0), table.words, seconds=0.1)
    assert given["judge"]
    assert {len(leave) for leave, _ in given["kept"]} == {5}


@pytest.mark.parametrize(("iterations", "solves"), [(2000, False), (16_000, True)])
def test_given_enough_work_the_solver_chooses_among_the_best_late_moves(
    monkeypatch, iterations, solves
):
    solved, solve = [], preendgame.solve

    def watched(*arguments, **options):
        solved.append(solve(*arguments, **options | {"nodes": 300}))
        return solved[-1]

    monkeypatch.setattr(preendgame, "solve", watched)
    engine = english_engine()
    (position,) = late_positions(engine, 1, bag=1)
    position = replace(position, racks=(position.rack, ()), scoreless_turns=1)
    move = champion.champion_move(engine, position, Random(0), 0, iterations)
    assert move in set(engine.plays(position))
    assert [(each.options[0].play, len(each.options) <= 4) for each in solved] == [
        (move.play, True)
    ] * solves


@pytest.mark.parametrize("other", ["static", "casual"])
def test_learned_plays_in_a_match(other):
    def scores(name):
        games = 10 if other == "static" else 1
        return play_match((name, other), games, english_engine().words, seed=3).mean_scores

    assert scores("learned") == scores("learned") != scores("static")


def test_a_paired_deal_gives_the_same_tiles_however_they_are_drawn():
    def drawn(sizes):
        bag, left, tiles = OrderedBag("a seed"), list("AABCDEEEFGHIJ"), []
        for size in sizes:
            tiles += (more := bag.sample(left, size))
            for tile in more:
                left.remove(tile)
        return tiles

    assert drawn([7, 2, 4]) == drawn([1, 5, 7]) != sorted(drawn([13]))


def test_a_seat_draws_the_same_tiles_whatever_the_other_has_drawn():
    def drawn(others):
        bag, left = OrderedBag("a seed"), list("AABCDEEEFGHIJ")
        for tile in bag.sample(left, others):
            left.remove(tile)
        bag.seat = 1
        return bag.sample(left, 6)

    assert drawn(1) == drawn(7)


def test_the_interval_of_a_paired_match_counts_each_deal_once():
    assert "50.00% (50.00% to 50.00%)" in paired_result([(400, 300), (300, 400)] * 50)
    assert "50.00% (40.15% to 59.85%)" in paired_result([(400, 300)] * 100 + [(300, 400)] * 100)
