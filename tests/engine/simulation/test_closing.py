from dataclasses import replace
from random import Random

import pytest

from tests.engine import made_up
from tests.engine.endgame.endgames import late_positions, middle_row, tiny, with_only
from tests.engine.random_games import english_engine, positions_of_a_game
from tilehouse.engine.simulation.closing import is_closing, ranked_moves


def ranked(engine, position, playouts=300, seed=1, **options):
    return ranked_moves(engine, position, Random(seed), 0, playouts, **options)


def one_lane_left(unseen):
    """Only a play from the J stops a bingo that starts with it."""
    words = "JOG JOGS JAB GUAVA JETLINER"
    engine, start = tiny(words, f"{middle_row('6JOG6')} A/A 60/0 0")
    return with_only(engine, start, ("AABUVWS", ()), unseen)


@pytest.mark.parametrize("bag", ["UU", "UUIIIOOOWV"], ids=["at once", "after heats"])
def test_it_blocks_the_bingo_that_the_other_probably_holds(bag):
    engine, position = one_lane_left("ETLINER" + bag)
    best = ranked(engine, position, kept=[(tuple("ETLINER"), 1.0)])[0]
    assert position.board.words(best.play) == ("JAB",)
    assert position.board.words(engine.best(position).play) == ("GUAVA",)


@pytest.mark.parametrize("bag", [1, 2, 5, 9, 20])
def test_a_seed_and_a_count_of_playouts_fix_a_ranking_of_legal_moves(bag):
    engine = english_engine()
    (position,) = late_positions(engine, 1, bag)
    position = replace(position, scores=(0, 0), racks=(position.rack, ()))
    moves = ranked(engine, position)
    assert is_closing(position)
    assert moves == ranked(engine, position)
    assert len(moves) == len(set(moves)) >= 3
    legal = {*engine.plays(position), *engine.swaps(position), engine.judge(position)}
    assert set(moves) <= legal


@pytest.mark.parametrize("bag", [3, 12])
def test_with_no_time_left_there_is_still_a_move(bag):
    engine = english_engine()
    (position,) = late_positions(engine, 1, bag)
    assert len(ranked_moves(engine, position, Random(1), 0)) == 3


def test_it_never_waits_after_a_scoreless_turn_unless_it_must():
    engine, position = one_lane_left("ETLINERU")
    assert not all(move.play for move in ranked(engine, position))
    position = replace(position, scoreless_turns=1)
    assert all(move.play for move in ranked(engine, position))
    stuck = with_only(engine, position, ("VVWWCCF", ()), "ETLINERU")
    assert [(move.play, move.swapped) for move in ranked(*stuck)] == [(None, ())]


@pytest.mark.parametrize("layout", [made_up.SMALL, made_up.LARGE], ids=lambda layout: layout.name)
def test_it_serves_other_boards_and_many_blanks_with_no_judge(layout):
    engine = made_up.engine(63, 40)
    closing = list(filter(is_closing, positions_of_a_game(engine, 2, layout)))
    assert closing
    for position in closing:
        best = ranked(engine, position, 40)[0]
        assert not best.play or best in set(engine.plays(position))
