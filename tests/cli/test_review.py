from html.parser import HTMLParser

import pytest

from tests.cli.running import run
from tests.formats.records import CLUB_NIGHT

HOSTILE = "<script>alert(1)</script><img src=x onerror=\"alert('x')\">{{ 7*7 }}"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games" / "old").mkdir(parents=True)
    for name in ("index.gcg", "old/INDEX.GCG"):
        (tmp_path / "games" / name).write_text(CLUB_NIGHT, encoding="utf-8")
    return tmp_path / "games"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links |= {value for name, value in attrs if name in ("href", "src")}

    def handle_data(self, data):
        self.text += data


def test_json_has_one_object_a_game(folder):
    ran = run("review", folder, "--json")
    assert ran.status == 0
    assert [game["file"][-9:] for game in ran.json_lines] == ["index.gcg", "INDEX.GCG"]
    turn = ran.json_lines[0]["turns"][3]
    assert turn["explanation"].startswith("VW or RW was challenged off")
    assert turn["depth"] == "quick"


def test_a_time_makes_it_deep(folder):
    game = run("review", folder / "index.gcg", "--seconds", 0.05, "--json").json
    assert {turn["depth"] for turn in game["turns"]} == {"deep"}


def test_a_folder_sums_up_a_players_habits(folder):
    assert "Ana Peña's habits" in run("review", folder).out
    habits = run("review", folder, "--player", "BEN", "--json").json_lines[-1]["habits"]
    assert (habits["name"], habits["games"]) == ("Ben Ode", 2)
    assert "phony_withdrawn" in [leak["kind"] for leak in habits["leaks"]]


def test_the_report_stands_alone_and_keeps_names_and_notes_as_text(folder, tmp_path):
    for path in (folder / "index.gcg", folder / "old" / "INDEX.GCG"):
        text = CLUB_NIGHT.replace("Ana Peña", HOSTILE).replace("Club night", HOSTILE)
        path.write_text(text.replace("A second line.", HOSTILE), encoding="utf-8")
    assert run("review", folder, "--html", tmp_path / "out").status == 0
    pages = {path.name: Page(path) for path in (tmp_path / "out").iterdir()}
    assert pages.keys() == {"index.html", "index-2.html", "INDEX-3.html"}
    for page in pages.values():
        assert not page.tags & {"script", "img", "link"}
        assert HOSTILE in page.text
        assert {link.removeprefix("./") for link in page.links if link[0] != "#"} <= pages.keys()
    assert "svg" in pages["index-2.html"].tags


def test_a_broken_record_is_named_and_the_rest_are_reviewed(folder):
    (folder / "broken.gcg").write_text(CLUB_NIGHT.replace("G.RE", "GARE"), encoding="utf-8")
    ran = run("review", folder, "--json")
    assert (ran.status, len(ran.json_lines)) == (2, 2)
    assert "broken.gcg: Line 8: H8 holds O, not A." in ran.err


def test_a_record_of_another_word_list_says_so(folder):
    (folder / "index.gcg").write_text(f"#lexicon CSW99\n{CLUB_NIGHT}", encoding="utf-8")
    assert "played with CSW99, whose words may differ" in run("review", folder / "index.gcg").out


def test_bad_input_is_named(folder, tmp_path):
    (tmp_path / "empty").mkdir()
    for arguments, cause in [
        ([tmp_path / "empty"], "no .gcg file"),
        ([tmp_path / "absent.gcg"], "Cannot read"),
        ([folder, "--player", "Zed"], "named 'Zed'"),
        ([folder, "--html", folder / "index.gcg"], "index.gcg"),
    ]:
        ran = run("review", *arguments)
        assert (ran.status, ran.out) == (2, "")
        assert cause in ran.err


def test_a_record_can_come_from_standard_input():
    game = run("review", "-", "--json", stdin=CLUB_NIGHT).json
    assert [player["total"] for player in game["players"]] == [94, 5]


def test_a_report_needs_a_folder(folder):
    ran = run("review", folder, "--html", folder / "index.gcg")
    assert (ran.status, ran.out) == (2, "")
    assert "is a file" in ran.err


def test_a_faulty_record_has_warnings_and_a_short_one_no_accuracy(tmp_path):
    path = tmp_path / "game.gcg"
    lines = (">ann: AEINRST 8H RETAINS +60 60", ">ben: QQABCDE -Q +0 0")
    path.write_text("\n".join(["#player1 ann Ann", "#player2 ben Ben", *lines]), encoding="utf-8")
    printed = run("review", path, "--html", tmp_path / "out").out
    for text in (printed, Page(tmp_path / "out" / "game.html").text):
        assert "Warning. Line 3" in text
        assert "Warning. Line 4" in text
    assert "accuracy unknown (turns judged: 1)" in printed
    game = run("review", path, "--json").json
    assert [warning["code"] for warning in game["warnings"]] == ["wrong_score", "impossible_rack"]
    assert game["turns"][1]["reasons"] == [
        {"kind": "impossible_rack", "facts": {"rack": "QQABCDE"}}
    ]
