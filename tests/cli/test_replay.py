from tests.cli.running import run
from tests.formats.records import CLUB_NIGHT


def saved(tmp_path, text):
    path = tmp_path / "game.gcg"
    path.write_text(text, encoding="utf-8")
    return path


def test_a_record_that_adds_up(tmp_path):
    ran = run("replay", saved(tmp_path, CLUB_NIGHT), "--json")
    assert (ran.status, ran.err) == (0, "")
    assert ran.json == {
        "players": ["ana", "ben"],
        "names": ["Ana Peña", "Ben Ode"],
        "totals": [94, 5],
        "plays": 4,
        "finished": False,
        "ending": None,
        "winners": [],
        "mismatches": [],
        "warnings": [],
    }


def test_a_wrong_score_is_kept_and_reported(tmp_path):
    path = saved(tmp_path, CLUB_NIGHT.split(">ben")[0].replace("+22 22", "+24 24"))
    ran = run("replay", path)
    assert ran.status == 1
    assert "Ana Peña 24, Ben Ode 0" in ran.out
    assert "Line 5: ana's score is written as 24, and should be 22." in ran.out


def test_what_cannot_have_happened_is_scored_with_a_warning(tmp_path):
    text = CLUB_NIGHT.replace("EGIRRUV", "AAAIIUV").replace(">ana: AAEIOUW -AIOU +0 94\n", "")
    ran = run("replay", saved(tmp_path, text), "--json")
    assert (ran.status, ran.json["totals"]) == (0, [94, 5])
    assert ran.err.splitlines() == [
        "Line 8: Ben Ode's rack AAAIIUV does not fit the move, or the tiles left, "
        "so it is not used.",
        "Line 13: Ben Ode takes two turns in a row.",
    ]


def test_the_last_line_says_how_a_game_ended_early(tmp_path):
    path = saved(tmp_path, f"#description Ana Peña resigned.\n{CLUB_NIGHT}")
    assert "Ana Peña 94, Ben Ode 5 (Ana Peña resigned)" in run("replay", path).out
    found = run("replay", path, "--json").json
    assert (found["finished"], found["ending"], found["winners"]) == (True, "resigned", ["ben"])


def test_a_broken_or_missing_file_is_bad_input(tmp_path):
    broken = run("replay", saved(tmp_path, CLUB_NIGHT.replace("G.RE", "GARE")))
    assert broken.status == 2
    assert "game.gcg: Line 8: H8 holds O, not A." in broken.err
    assert run("replay", tmp_path / "none.gcg").status == 2
    assert run("replay", tmp_path).status == 2


def test_a_record_can_come_from_standard_input():
    assert run("replay", "-", "--json", stdin=CLUB_NIGHT).json["totals"] == [94, 5]
    assert run("replay", "-").status == 2
