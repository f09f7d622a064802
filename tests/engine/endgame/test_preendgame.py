import random
from collections import Counter
from dataclasses import replace
from threading import Event

import pytest

from tests.engine.endgame.endgames import full_endgames, late_positions, middle_row, tiny, with_only
from tests.engine.random_games import ENGLISH, english_engine
from tilehouse.engine.endgame import preendgame
from tilehouse.engine.endgame import solver as endgame
from tilehouse.engine.moves.search import engine_for
from tilehouse.errors import InputError
from tilehouse.games.scrabble.placing import without_tiles
from tilehouse.words.wordlist import WordList

FEW_WORDS = "AT ATE EAT TEA TEN NET SET SEA EATS NEAT TENS ONE NOTE TONE SO NO ON TO OAT ZEST"


def small_case(seed):
    rng = random.Random(seed)
    _, start = tiny(FEW_WORDS, f"{middle_row('7NOTE4')} A/A {rng.randrange(25)}/12 0")
    tiles = [*rng.choices("AEONST", k=6), *rng.choices("UIGZ", k=9)]
    rng.shuffle(tiles)
    engine = engine_for(WordList.from_words(FEW_WORDS.split()), ENGLISH)
    return with_only(engine, start, (tiles[:7], ()), tiles[7:])


def values_by_draw(engine, position, play):
    values = {}
    for tile in set(position.unseen):
        theirs = without_tiles(position.unseen, (tile,))
        after = replace(position, racks=(position.rack, theirs)).after_play(play)
        score = position.board.score(play, position.tile_set)
        values[tile] = score - endgame.solve(engine, after).value
    return values


def win_of(position, values):
    finals = [position.spread + values[tile] for tile in position.unseen]
    return sum((final > 0) + (final == 0) / 2 for final in finals) / len(finals)


@pytest.mark.parametrize("threads", [1, 2])
def test_agrees_with_solving_every_play_for_every_draw(threads):
    wins = Counter()
    for seed in range(10):
        engine, position = small_case(seed)
        truth = {m.play: values_by_draw(engine, position, m.play) for m in engine.plays(position)}

        found = preendgame.solve(engine, position, threads=threads)

        assert Counter(option.play for option in found.options) == Counter([*truth, None])
        for option in (option for option in found.options if option.play):
            assert sum(draw.count for draw in option.draws) == 8
            assert all(d.floor <= truth[option.play][d.tile] <= d.ceiling for d in option.draws)
        best = found.options[0]
        if found.exact:
            assert {draw.tile: draw.value for draw in best.draws} == truth[best.play]
            assert best.win == max(win_of(position, values) for values in truth.values())
            wins[best.win] += 1
    assert any(0 < win < 1 for win in wins)


def test_the_sixth_scoreless_turn_can_win():
    engine, position = small_case(0)
    found = preendgame.solve(engine, replace(position, scores=(200, 0), scoreless_turns=5))
    passing = next(option for option in found.options if option.play is None)
    assert passing.win == 1
    assert all(draw.exact for draw in passing.draws)


def test_no_time_or_a_stop_still_gives_a_move():
    engine, stop = english_engine(), Event()
    stop.set()
    (position,) = late_positions(engine, 1, bag=1)
    for limit in ({"seconds": 0}, {"stop": stop, "threads": 2}):
        found = preendgame.solve(engine, position, **limit)
        assert found.options
        assert all(0 <= option.win <= 1 for option in found.options)


def test_it_needs_exactly_one_tile_in_the_bag_and_a_full_rack():
    position = full_endgames()[0]
    with pytest.raises(InputError, match="not 0"):
        preendgame.solve(english_engine(), position)
    with pytest.raises(InputError, match="all 7 tiles"):
        preendgame.solve(*with_only(english_engine(), position, ("AB", ()), "EEIIOOUUNNRRT"))
