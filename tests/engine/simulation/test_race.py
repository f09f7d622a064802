import random
from statistics import fmean

import pytest

from tests.engine import made_up
from tests.engine.endgame.endgames import late_positions, middle_row, minimax, tiny, with_only
from tests.engine.random_games import english_engine, positions_of_a_game
from tilehouse.engine.endgame import solver
from tilehouse.engine.simulation.kernel.race import Race
from tilehouse.engine.simulation.simulate import simulate


def estimate(engine, position, race=None):
    race = race or Race(engine.player(position.layout))
    return race.estimate(engine.compiled(position), engine.alphabet.rack(position.racks[1]))


@pytest.mark.parametrize(
    ("words", "racks"),
    [
        pytest.param("JOG JOGS", "S/Q", id="going out"),
        pytest.param("JOG", "V/Q", id="both stuck"),
        pytest.param("JOG JOGS", "V/S", id="the other goes out"),
        pytest.param("JOG JOGS JAB", "ABS/Q", id="out in two"),
        pytest.param("JOG JOGS JAB JET", "ABS/ET", id="a block first"),
        pytest.param("JOG JOGS JOGGY JAB", "GYV/S", id="a block, and then both stuck"),
        pytest.param("JOG JEE GEE", "EEEE/QV", id="tiles that are alike"),
        pytest.param("JOG JOGS JAB", "A?S/Q", id="a blank"),
    ],
)
def test_it_is_exact_where_no_play_opens_another(words, racks):
    engine, position = tiny(words, f"{middle_row('6JOG6')} {racks} 0/0 0")
    assert estimate(engine, position) == minimax(engine, position)


def test_it_is_far_nearer_to_the_solver_than_static_play_is():
    engine, raced, static = english_engine(), [], []
    for position in late_positions(engine, 24):
        value = solver.solve(engine, position, depth=2).value
        (played_out,) = simulate(engine, position, iterations=1, width=1).plays
        raced.append(abs(estimate(engine, position) - value))
        static.append(abs(played_out.equity - value))
    assert fmean(raced) < min(5, fmean(static) / 2)


@pytest.mark.parametrize("layout", [made_up.SMALL, made_up.LARGE], ids=lambda layout: layout.name)
def test_it_finds_the_best_way_out_on_any_board_and_alphabet(layout):
    engine, rng, outs = made_up.engine(63, 120, blanks=2), random.Random(1), 0
    for start in list(positions_of_a_game(engine, 1, layout, turns=14))[1:]:
        rack = start.rack[: rng.randint(1, 7)]
        engine_here, position = with_only(engine, start, (rack, rng.sample(start.unseen, 1)))
        plays, held = engine_here.plays(position), position.tile_set.total(position.racks[1])
        if going_out := [move.score for move in plays if not move.leave]:
            outs += 1
            assert estimate(engine_here, position) == max(going_out) + 2 * held
    assert outs


def test_what_it_remembers_changes_no_answer():
    engine = english_engine()
    positions = late_positions(engine, 3)
    positions += [each.after_swap(()) for each in positions]
    race = Race(engine.player(positions[0].layout))
    alone = [estimate(engine, each) for each in positions]
    assert [estimate(engine, each, race) for each in positions * 2] == alone * 2


def test_a_rack_with_three_blanks_is_left_to_static_play():
    engine, start = tiny("JOG JOGS", f"{middle_row('6JOG6')} S/Q 0/0 0")
    assert estimate(*with_only(engine, start, ("S", "???"))) is None
