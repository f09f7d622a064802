from dataclasses import replace
from statistics import fmean
from threading import Event

import pytest

from tests.engine.random_games import ENGLISH, SPANISH, english_engine
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation.selfplay import Policy, self_play
from tilehouse.errors import InputError
from tilehouse.games.tiles import TileKind, TileSet
from tilehouse.words.wordlist import WordList


def static_and_greedy():
    return Policy(english_engine()), Policy(english_engine(), greedy=True)


def only_a(count, *words):
    tiles = TileSet("only A", "en", (TileKind("A", count, 1), TileKind("B", 0, 1)))
    return Policy(Engine(WordList.from_words(words), tiles), greedy=True)


def test_a_seed_fixes_the_games_on_any_number_of_threads():
    one, three = (self_play(static_and_greedy(), 50, seed=1, threads=n) for n in (1, 3))
    assert one == three != self_play(static_and_greedy(), 50, seed=2)
    assert len(set(one)) == 50


def test_equity_outscores_the_top_score():
    static, greedy = map(fmean, zip(*self_play(static_and_greedy(), 400, seed=1), strict=True))
    assert 350 < greedy < static - 20 < 450


def test_going_out_collects_the_other_rack_and_the_seats_take_turns_to_start():
    # Seven tiles on the star, with one on a double letter, make 16, and the bonus is 50.
    policy = only_a(14, "A" * 7)
    assert self_play((policy, policy), 2) == [(66 + 7, -7), (-7, 66 + 7)]


def test_a_game_with_no_play_ends_with_each_losing_its_rack():
    policy = only_a(30, "BB")
    assert self_play((policy, policy), 1) == [(-7, -7)]


def test_each_bot_keeps_to_its_own_words():
    assert self_play((only_a(14, "BB"), only_a(14, "A" * 7)), 2) == [(-7, 73)] * 2


def test_progress_is_reported_and_stop_keeps_the_games_so_far():
    stop = Event()
    games = self_play(
        static_and_greedy(), 10**9, seed=1, stop=stop, on_progress=lambda _: stop.set()
    )
    assert games
    assert games == self_play(static_and_greedy(), len(games), seed=1)


def test_both_bots_need_the_same_tiles():
    words = WordList.from_words(["SOL"])
    with pytest.raises(InputError, match="same tile set"):
        self_play((Policy(Engine(words, ENGLISH)), Policy(Engine(words, SPANISH))), 1)


def test_estimated_leaves_outscore_the_top_score():
    engine = Engine(english_engine().words, replace(ENGLISH, language="zz"))
    games = self_play((Policy(engine), Policy(engine, greedy=True)), 1000, seed=1)
    assert fmean(static - greedy for static, greedy in games) > 15
