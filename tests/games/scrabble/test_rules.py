"""The options and messages that the scenario format cannot express."""

from random import Random

import pytest

from tests.games.scrabble.table import Table
from tilehouse.errors import InputError, Refusal
from tilehouse.games.clock import TimeControl
from tilehouse.games.scrabble.game import SCRABBLE
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.scrabble.options import DEFAULT_CLOCK, ScrabbleOptions
from tilehouse.games.scrabble.variant import load_layout
from tilehouse.words.wordlist import WordList

WORDS = WordList.from_words(["AT"])


def refusal(table, seat, command):
    with pytest.raises(Refusal) as caught:
        table.do(seat, command)
    return caught.value


def test_a_refusal_names_each_invalid_word():
    table = Table("JOG JA", ["ATEEIIU", "IIOOUVV"], board=["8G JOG"])
    refused = refusal(table, 0, "play 9G AT")
    assert (refused.code, refused.facts) == ("invalid_words", {"words": ["AT", "OT"]})
    assert "AT, OT" in str(refused)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("place H8=A", "too_short"),
        ("play 7G AT", "must_cover_star"),
        ("place H8=A I9=T", "not_in_line"),
        ("place H8=A J8=T", "gap"),
        ("place H8=? I8=T", "not_a_letter"),
        ("place H8=Ñ I8=T", "not_a_letter"),
        ("place H8=ı I8=T", "not_a_letter"),
        ("play 8H aT", "not_on_rack"),
        ("play 8A ATEEIIUA", "too_many_tiles"),
        ("swap", "nothing_to_swap"),
        ("swap EEE", "not_on_rack"),
    ],
)
def test_each_fault_has_its_own_code(command, code):
    assert refusal(Table("AT", ["ATEEIIU", "IIOOUVV"]), 0, command).code == code


@pytest.mark.parametrize(
    ("options", "command", "bonus"),
    [
        ({"challenge_points": 10}, "challenge", 10),
        ({"challenge_per_word": True}, "challenge", 15),
        ({"challenge_per_word": True, "challenge_points": 10}, "challenge ax OX AX", 20),
    ],
)
def test_points_for_a_failed_challenge(options, command, bonus):
    table = Table("AX OX JA", ["AXE", "UVV"], board=["8G JOG"], validation="point", **options)
    table.do(0, "play 9G AX")
    table.do(1, command)
    assert table.state.scores == (29 + bonus, 0)


def test_only_the_named_words_are_judged():
    table = Table("AX OX", ["AXE", "UVV"], board=["8G JOG"], validation="point")
    table.do(0, "play 9G AX")
    assert refusal(table, 1, "challenge JOG").code == "word_not_formed"
    table.do(1, "challenge AX")
    assert table.state.scores == (34, 0)


def test_a_withdrawn_play_restores_the_racks_order_and_the_last_play():
    table = Table("AT", ["ATEEIIU", "VOVOUII"], validation="turn")
    table.do(0, "play 8H AT")
    table.do(1, "play 8H ATV")
    table.do(0, "challenge")
    view = table.view(1)
    assert view.rack == tuple("VOVOUII")
    assert view.last_play.tiles == ("A", "T")
    assert [(line.kind, line.struck) for line in view.history] == [
        ("play", False),
        ("play", True),
        ("withdrawn", False),
    ]


def test_only_the_swapper_sees_the_tiles_swapped():
    table = Table("AT", ["QVVAAT?", "ZXEEIIO"])
    table.do(0, "swap QV")
    table.do(1, "swap Z")
    table.do(0, "swap ?")
    assert [table.view(seat).own_swaps for seat in (0, 1, None)] == [
        (("Q", "V"), ("?",)),
        (("Z",),),
        (),
    ]


def test_the_tournament_ending_doubles_the_other_racks():
    table = Table("JOGS", ["S", "DQ"], board=["8G JOG"], bag="", ending="double")
    table.do(0, "play 8G JOGS")
    assert [(s.before, s.rack_points, s.total) for s in table.state.result.scores] == [
        (12, 24, 36),
        (0, 0, 0),
    ]


def test_whoever_leaves_first_ranks_last():
    table = Table("AT", ["A", "B", "C", "D"], scores=[9, 8, 7, 6])
    for seat in (1, 0, 2):
        table.do(seat, "resign")
    assert SCRABBLE.outcome(table.state).ranks == (3, 4, 2, 1)


def test_a_resignation_off_turn_leaves_the_open_decision_alone():
    table = Table("AT", ["A", "B", "C"])
    before = SCRABBLE.decision(table.state)
    table.do(2, "resign")
    assert SCRABBLE.decision(table.state) == before


def test_extra_time_goes_to_its_seat():
    table = Table("AT", ["A", "B"], clock=TimeControl(3, 1), extra_minutes=(0, 10))
    assert SCRABBLE.deadline(table.state) == 240
    table.do(0, "skip")
    assert SCRABBLE.deadline(table.state) == 840
    assert table.state.options.has_handicap


def test_without_overtime_a_forfeit_comes_at_zero_and_costs_nothing():
    table = Table("AT", ["A", "B"], clock=TimeControl(3, 0))
    table.wait_until(180)
    assert (table.state.result.ending, table.state.scores) == ("forfeited", (0, 0))


def test_two_single_tiles_may_not_spell_a_spanish_double():
    table = Table("PERRO", ["PERRO[RR]?", "AAA"], language="es", validation="turn")
    assert refusal(table, 0, "play 8H PERRO").code == "split_tile"
    assert refusal(table, 0, "play 8H PERrO").code == "split_tile"
    table.do(0, "play 8H PE[RR]O")
    assert table.view(1).open_play.words == ("PERRO",)
    assert table.state.scores == (26, 0)


def test_a_cross_word_may_not_split_a_spanish_double():
    table = Table("EL LA", ["LA", "AAA"], board=["8G EL"], language="es", validation="turn")
    assert refusal(table, 0, "play 9H LA").facts == {"tile": "LL"}


@pytest.mark.parametrize("validation", ["automatic", "turn"])
def test_the_family_filter_refuses_a_slur_in_any_word(validation, monkeypatch):
    monkeypatch.setattr(WordList, "is_slur", lambda _, word: word == "OX")
    setup = {"words": "AX OX JA", "racks": ["AXE", "A"], "board": ["8G JOG"]}
    filtered = Table(**setup, validation=validation, family_filter=True)
    assert refusal(filtered, 0, "play 9G AX").facts == {"words": ["OX"]}
    Table(**setup, validation=validation).do(0, "play 9G AX")


def test_a_table_can_hide_the_unseen_tiles():
    assert Table("AT", ["A", "B"], hide_unseen=True).view(0).unseen is None


def test_with_an_empty_bag_the_unseen_tiles_are_the_other_rack():
    view = Table("AT", ["A", "QY?"], bag="").view(0)
    assert view.unseen.tiles == ("?", "Q", "Y")
    assert view.position().racks == (("A",), ("?", "Q", "Y"))


def test_chance_picks_who_starts():
    firsts = {SCRABBLE.start(ScrabbleOptions(), 4, Random(s), WORDS)[0].first for s in range(30)}
    assert firsts == {0, 1, 2, 3}


@pytest.mark.parametrize(
    "clock", [DEFAULT_CLOCK, TimeControl(3, 1), TimeControl(25, 10), TimeControl(45, 15), None]
)
def test_every_preset_starts(clock):
    (started,) = SCRABBLE.start(ScrabbleOptions(clock=clock), 2, Random(0), WORDS)
    assert len(SCRABBLE.apply(None, started).bag) == 86


@pytest.mark.parametrize(
    ("seats", "options", "cause"),
    [
        (1, {}, "Seats must be from 2 to 4"),
        (5, {}, "Seats must be from 2 to 4"),
        (2, {"clock": TimeControl(2, 1)}, "Minutes must be from 3 to 45"),
        (2, {"clock": TimeControl(3, -1)}, "Overtime minutes"),
        (2, {"extra_minutes": (-1,)}, "Extra minutes"),
        (2, {"hint_seats": (2,)}, "Hint seat"),
    ],
)
def test_bad_options_are_refused(seats, options, cause):
    with pytest.raises(Refusal, match=cause):
        SCRABBLE.start(ScrabbleOptions(**options), seats, Random(0), WORDS)


def test_the_standard_board_is_symmetrical_and_has_its_premiums():
    rows = load_layout().rows
    assert rows == rows[::-1] == tuple(map("".join, zip(*rows, strict=True)))
    assert ["".join(rows).count(mark) for mark in "dtDT*"] == [24, 12, 16, 8, 1]


@pytest.mark.parametrize("rows", [("..", ".."), ("*.", "."), ("*x", ".."), ("**", "..")])
def test_a_broken_layout_is_refused(rows):
    with pytest.raises(InputError, match="layout"):
        Layout("broken", rows)
