import signal
import sys

import pytest

from tests.cli.running import run
from tilehouse.bots.scrabble import match

KEYS = {"games", "wins", "mean_scores", "seconds"}


def test_a_seeded_match_is_repeatable():
    one, two = (
        run("match", "static", "greedy", "--games", 200, "--seed", 1, "--json") for _ in "12"
    )
    assert one.json.keys() >= KEYS
    assert (one.json["games"], sum(one.json["wins"])) == (200, 200)
    assert one.json["win_interval"][0] > 0.5
    assert one.json["mean_scores"] == two.json["mean_scores"]


def test_people_get_a_table_and_an_interval():
    out = run("match", "Expert", "club", "--games", 1).out
    assert "Mean score" in out
    assert "With 95% confidence, Expert wins" in out


def test_ctrl_c_gives_the_games_so_far(monkeypatch):
    begun, begin = [], match.Sitting

    def interrupt_the_third(*arguments):
        if len(begun) == 2:
            signal.raise_signal(signal.SIGINT)
        begun.append(begin(*arguments))
        return begun[-1]

    monkeypatch.setattr(match, "Sitting", interrupt_the_third)
    ran = run("match", "expert", "static", "--games", 1000, "--json")
    assert (ran.status, ran.json["games"]) == (130, 2)


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    path = tmp_path / "mine.py"
    path.write_text(
        "def lazy(position): return '-'\n"
        "def cheat(position): return '1A ZZ'\n"
        "def broken(position): return 1 / 0\n"
    )
    path.with_suffix(".pyw").write_text("def (")
    return path


def test_a_bot_from_a_file_plays(bots):
    assert run("match", f"{bots}:lazy", "static", "--games", 2, "--json").json["wins"] == [0, 2]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("genius", "There is no bot 'genius'"),
        ("{}:absent", "no function named 'absent'"),
        ("{}", "Name the function"),
        ("{}:broken", "mine.py, line 3: ZeroDivisionError"),
        ("{}w:lazy", "SyntaxError"),
        ("{}x:lazy", "No such file"),
        ("{}:cheat", "The bot gave 1A ZZ at 15/"),
    ],
)
def test_a_bad_bot_is_bad_input(bots, bot, cause):
    ran = run("match", bot.format(bots), "static", "--games", 1)
    assert ran.status == 2
    assert cause in ran.err
