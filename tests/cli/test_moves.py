import pytest

from tests.cli.running import run
from tests.engine.moves.test_leaves import klv2
from tests.engine.random_games import EMPTY_BOARD, ENGLISH

JOG = "15/15/15/15/15/15/15/6JOG6/15/15/15/15/15/15/15"
FULL_RACK = f"{JOG} AEINRST/ 0/22 0"


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("jog\njogs\ngo\nso\n")
    return path


def test_every_play_is_listed_with_its_score_and_leave(words):
    found = run("moves", f"{JOG} S?/ 0/22 0", "--all", "--words", words, "--json").json
    assert {(play["play"], play["score"], play["leave"]) for play in found["plays"]} == {
        ("8G ...S", 12, "?"),
        ("8G ...s", 11, "S"),
        ("H7 S.", 2, "?"),
        ("H7 s.", 1, "S"),
        ("H7 g.", 1, "S"),
        ("I8 .o", 2, "S"),
        ("J8 So", 13, ""),
    }
    assert {swap["play"] for swap in found["swaps"]} == {"-S", "-?", "-?S"}


def test_the_best_come_first_and_top_cuts_the_list():
    every, ten, one, huge = (
        run("moves", FULL_RACK, "--json", *flags).json["plays"]
        for flags in (["--all"], [], ["--top", 1], ["--top", 10**30])
    )
    equities = [play["equity"] for play in every]
    assert equities == sorted(equities, reverse=True)
    assert (ten, one, huge) == (every[:10], every[:1], every)


def test_people_get_the_board_and_a_table(words):
    out = run("moves", f"{JOG} S/ 0/22 0", "--words", words).out
    assert "J O G" in out
    assert "Rack S, 0 to 22, 83 in the bag" in out
    assert "8G (JOG)S" in out
    assert "no play for V" in run("moves", f"{JOG} V/ 0/22 0", "--words", words).out
    assert "rack on turn is empty" in run("moves", f"{JOG} / 0/22 0", "--words", words).out


def test_each_line_gets_an_answer_until_a_bad_one(words):
    lines = f"{JOG} S/ 0/0 0\r\n\r\n{JOG} V/ 0/0 0\nnonsense\n{FULL_RACK}"
    ran = run("moves", "-", "--json", "--words", words, stdin=lines)
    assert [len(answer["plays"]) for answer in ran.json_lines] == [2, 0]
    assert ran.status == 2
    assert "Line 4" in ran.err


@pytest.mark.parametrize(("ending", "flags"), [(" ld spanish;", []), ("", ["--language", "es"])])
def test_spanish_tiles_of_two_letters_are_in_brackets(tmp_path, ending, flags):
    (path := tmp_path / "es.txt").write_text("churro\n")
    cgp = f"{EMPTY_BOARD} [CH]U?OÑ/ 0/0 0{ending}"
    best = run("moves", cgp, "--words", path, "--json", *flags).json["plays"][0]
    assert (best["play"][3:], best["score"], best["leave"]) == ("[CH]U[rr]O", 14, "Ñ")


@pytest.mark.parametrize("command", ["moves", "sim", "solve"])
def test_a_named_list_brings_its_languages_tiles(command):
    ran = run(command, f"{EMPTY_BOARD} ÑÑ/ 0/0 0", "--words", "spanish")
    assert "2 of Ñ, but the tile set has 1" in ran.err


def test_leaves_come_from_a_klv2_file(tmp_path, words):
    (path := tmp_path / "mine.klv2").write_bytes(klv2({"Q": 50.5}, ENGLISH.letters))
    best = run("moves", f"{JOG} QS/ 0/0 0", "--words", words, "--leaves", path, "--json").json
    assert best["plays"][0] == {"play": "8G ...S", "score": 12, "leave": "Q", "equity": 62.5}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nonsense"], "four fields"),
        ([f"{JOG} J/ 0/0 0"], "2 of J"),
        ([f"{JOG} AEINRSTU/ 0/0 0"], "7"),
        ([FULL_RACK, "--top", 0], "--top"),
        ([FULL_RACK, "--top", 2, "--all"], "not both"),
        ([FULL_RACK, "--language", "xx"], "'xx'"),
        ([FULL_RACK, "--leaves", "absent.klv2"], "absent.klv2"),
        ([FULL_RACK, "--leaves", __file__], "not a sound KLV2"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    ran = run("moves", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
