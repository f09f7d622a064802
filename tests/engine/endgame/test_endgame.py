import json
import random
from dataclasses import replace
from threading import Event

import pytest

from tests.engine.endgame.endgames import (
    full_endgames,
    late_positions,
    middle_row,
    minimax,
    tiny,
    value_of_line,
    with_only,
)
from tests.engine.random_games import EMPTY_BOARD, ENGLISH, SPANISH, english_engine
from tilehouse.engine.endgame.solver import solve
from tilehouse.engine.moves.search import engine_for
from tilehouse.errors import InputError
from tilehouse.formats.cgp import read_cgp
from tilehouse.formats.notation import read_play, write_play
from tilehouse.words.store import load_words


def hard_endgame():
    """One side is stuck with everything, so the other can play tile by tile."""
    return with_only(english_engine(), full_endgames()[0], ("AEINST?", "QVV"))


@pytest.mark.parametrize(
    ("language", "tile_set", "pool"),
    [("en", ENGLISH, "QVVCUUIZJSE?"), ("es", SPANISH, ["CH", "LL", "RR", "Ñ", *"CHLRQXAO?"])],
)
def test_agrees_with_plain_minimax(language, tile_set, pool):
    rng = random.Random(language)
    whole = engine_for(load_words(language=language), tile_set)
    passes = 0
    for start in late_positions(whole, 12):
        racks = rng.sample(pool, 2), rng.sample(pool[:-1], rng.choice([1, 1, 2]))
        start = replace(start, scoreless_turns=rng.choice([0, 0, 4, 5]))
        engine, position = with_only(whole, start, racks)

        found = solve(engine, position)

        assert found.exact
        assert (
            found.value == minimax(engine, position) == value_of_line(engine, position, found.line)
        )
        passes += None in found.line
    assert passes


@pytest.mark.parametrize("threads", [1, 3])
def test_oracle_endgames(shared, threads):
    engine = engine_for(load_words(str(shared / "oracle" / "enable1.txt")), ENGLISH)
    for text in (shared / "oracle" / "endgames.jsonl").read_text().splitlines():
        case = json.loads(text)
        position = read_cgp(case["cgp"])
        found = solve(engine, position, threads=threads)
        assert (found.value, found.exact) == (case["value"], True), case
        assert value_of_line(engine, position, found.line) == case["value"]
        best = read_play(case["best"], position.board, ENGLISH)
        assert solve(engine, position, first=best).value == case["value"]


def test_threads_agree_and_no_first_move_beats_the_value():
    for start in full_endgames()[:4]:
        engine, position = with_only(english_engine(), start, [rack[:4] for rack in start.racks])
        value = solve(engine, position).value
        assert solve(engine, position, threads=4).value == value
        firsts = ["pass", *(move.play for move in engine.plays(position))]
        assert max(solve(engine, position, first=first).value for first in firsts) == value


def test_a_stuck_opponent_is_played_against_tile_by_tile():
    engine, position = tiny("AT ATE ATES", f"{middle_row('7AT6')} ES/Q 0/0 0")
    found = solve(engine, position)
    assert [play and write_play(play) for play in found.line] == ["8H ..E", None, "8H ...S"]
    assert (found.value, found.exact) == (3 + 4 + 20, True)


def test_passing_can_be_best():
    # Playing the E would let the Z go out.
    engine, position = tiny("AT ATE ATEZ", f"{middle_row('7AT6')} EV/Z 0/0 0")
    found = solve(engine, position)
    assert (found.value, found.line) == (10 - 5, (None, None))
    assert solve(engine, position, first=read_play("8H ATE", position.board, ENGLISH)).value == -18


def test_a_pass_ends_the_game_only_as_the_sixth_scoreless_turn():
    engine, position = tiny("AT ATE", f"{middle_row('7AT6')} V/E 0/0 4")
    assert solve(engine, position).value == -(3 + 8)
    for first in (None, "pass"):
        assert solve(engine, replace(position, scoreless_turns=5), first=first).value == 1 - 4


def test_an_empty_board_and_a_bingo():
    engine, position = tiny("RETAINS", f"{EMPTY_BOARD} AEINRST/Q 0/0 0")
    assert solve(engine, position).value == 16 + 50 + 20


def test_the_opponent_holds_the_unseen_tiles():
    position = full_endgames()[0]
    hidden = replace(position, racks=(position.rack, ()))
    engine = english_engine()
    assert solve(engine, hidden, depth=2).value == solve(engine, position, depth=2).value


@pytest.mark.parametrize(
    "limit", [{"seconds": 0}, {"depth": 1}, {"nodes": 1}, {"seconds": 0, "threads": 2}]
)
def test_a_limit_still_gives_a_legal_move(limit):
    engine, position = hard_endgame()
    found = solve(engine, position, **limit)
    assert not found.exact
    assert found.line[0] in [None, *(move.play for move in engine.plays(position))]


def test_progress_is_reported_and_stop_ends_the_search():
    stop, seen = Event(), []

    def note(so_far):
        seen.append(so_far)
        stop.set()

    found = solve(*hard_endgame(), stop=stop, on_progress=note)
    assert not found.exact
    assert 1 <= seen[0].depth <= found.depth


def test_an_error_in_the_callers_thread_ends_the_search():
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(*hard_endgame(), threads=2, on_progress=interrupt)


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        ({"racks": ((), ())}, {}, "no tiles"),
        ({"racks": (("Z", "Z"), ())}, {}, "of Z"),
        ({"racks": (("7",), ())}, {}, "'7'"),
        ({}, {"seconds": float("nan")}, "0 seconds or more"),
        ({}, {"threads": 0}, "threads"),
        ({}, {"depth": 0}, "depth"),
    ],
)
def test_bad_input_names_its_cause(change, options, cause):
    with pytest.raises(InputError, match=cause):
        solve(english_engine(), replace(full_endgames()[0], **change), **options)


def test_only_a_two_player_game_with_an_empty_bag_is_an_endgame():
    engine, position = english_engine(), full_endgames()[0]
    with pytest.raises(InputError, match="holds 86"):
        solve(engine, read_cgp(f"{EMPTY_BOARD} AEINRST/ 0/0 0"))
    with pytest.raises(InputError, match="two players"):
        solve(engine, replace(position, racks=(position.rack, (), ()), scores=(0, 0, 0)))
    with pytest.raises(InputError, match="game is over"):
        solve(*with_only(engine, position, (position.rack, ())))


def test_a_search_that_runs_out_of_room_starts_again_with_more(monkeypatch):
    full = full_endgames()[0]
    engine, position = with_only(english_engine(), full, [rack[:4] for rack in full.racks])
    roomy = solve(engine, position)
    for room in (1, 50, 700):
        monkeypatch.setattr("tilehouse.engine.endgame.searcher._FIRST_ROOM", room)
        found = solve(engine, position)
        assert found.exact
        assert found.value == roomy.value == value_of_line(engine, position, found.line)
