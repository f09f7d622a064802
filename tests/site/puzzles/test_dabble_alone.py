"""The daily rack, practice and the review, at a real server."""

import time
from dataclasses import asdict
from datetime import UTC, datetime, timedelta

import pytest

from tests.site.hosting import Server
from tests.site.players import Player, seat_all
from tilehouse.bots.dabble.solutions import closest_solution
from tilehouse.games.dabble.rows import lay
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.store import load_words

DAY = 24 * 3600


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("dabble") / "site.db") as running:
        yield running


@pytest.fixture
def ann(server):
    with Player(server, "Ann") as player:
        yield player


@pytest.fixture
def ben(server):
    with Player(server, "Ben") as player:
        yield player


def daily(server, days=0):
    today = datetime.fromtimestamp(time.time() + server.skipped, UTC).date()
    return f"/api/dabble/daily/en/{today + timedelta(days)}"


def solution(rack, words=5, number=1):
    tiles = shipped_tile_set("dabble", "en")
    way = closest_solution(rack, [], tiles, load_words(game="dabble"))
    rows = lay(rack, [word.tiles for word in way.words[:words]])
    return {"rows": list(map(asdict, rows)), "number": number}


def solve(player, path):
    return player.ask("PUT", f"{path}/rows", solution(player.ask("POST", path)["hand"]["rack"]))


def test_all_get_the_same_rack_and_only_once_their_clock_runs(server, ann, ben):
    path = daily(server)
    with Player(server) as stranger:
        assert stranger.ask("GET", path)["hand"] is None
        assert stranger.refusal("POST", path) == "no_name"
    assert ann.ask("GET", path)["hand"] is None
    assert ann.refusal("POST", f"{path}/hint") == "dabble_daily_not_started"
    assert ann.ask("POST", path)["hand"]["rack"] == ben.ask("POST", path)["hand"]["rack"]


@pytest.mark.parametrize("days", [-2, 2])
def test_other_days_are_closed(server, ann, days):
    assert ann.refusal("POST", daily(server, days)) == "not_today"


def test_rows_time_and_hints_last_and_the_fifth_word_ends_it(server, ann):
    path = daily(server)
    rack = ann.ask("POST", path)["hand"]["rack"]
    ann.ask("PUT", f"{path}/rows", solution(rack, words=3, number=2))
    ann.ask("PUT", f"{path}/rows", solution(rack, words=1, number=1))
    assert ann.ask("POST", f"{path}/hint")["row"] == 4
    server.advance(100)
    again = ann.ask("POST", path)
    assert [v["status"] for v in again["hand"]["verdicts"]] == ["valid"] * 3 + ["open"] * 2
    assert (again["status"], again["hints"], again["one_way"]) == ("playing", 1, None)
    solved = ann.ask("PUT", f"{path}/rows", solution(rack, number=3))
    assert (solved["status"], solved["streak"], solved["seconds"] >= 100) == ("solved", 1, True)
    assert ann.ask("PUT", f"{path}/rows", solution(rack, words=0, number=4)) == solved
    assert ann.ask("POST", f"{path}/give-up") == solved


def test_tiles_that_are_not_held_are_refused(server, ann):
    path = daily(server)
    ann.ask("POST", path)
    other = solution(list("ATCATDOGSHORSEPLANET"))
    assert ann.refusal("PUT", f"{path}/rows", other) == "dabble_tile_not_held"


def test_giving_up_shows_a_solution_which_then_earns_nothing(server, ann):
    path = daily(server)
    ann.ask("POST", path)
    assert ann.ask("POST", f"{path}/give-up")["one_way"]["complete"]
    after = solve(ann, path)
    assert (after["status"], after["streak"]) == ("given_up", 0)


def test_a_streak_grows_each_day_and_ends_with_a_missed_one(server, ann):
    paths = [daily(server, days) for days in range(4)]
    streaks = []
    for day, path in enumerate(paths):
        streaks.append(ann.ask("GET", path)["streak"] if day == 2 else solve(ann, path)["streak"])
        last = ann.ask("GET", path)
        server.advance(DAY)
    assert streaks == [1, 2, 2, 1]
    assert (last["longest_streak"], last["days_solved"]) == (2, 3)


def test_the_daily_rack_is_no_dictionary_for_a_game_with_challenges(server, ann, ben):
    path = daily(server)
    rack = ann.ask("POST", path)["hand"]["rack"]
    pages = seat_all([ann, ben], "dabble", {"validation": "challenge"})
    for method in ("GET", "POST"):
        problem = ben.http.request(method, path).json()
        assert problem["code"] == "no_help_while_playing"
        assert problem["facts"] == {"table": pages[0].table["id"]}
    assert ann.refusal("POST", f"{path}/hint") == "no_help_while_playing"
    assert ann.refusal("PUT", f"{path}/rows", solution(rack)) == "no_help_while_playing"
    assert ann.refusal("GET", f"{path}/words/cat") == "no_help_while_playing"
    pages[0].act("resign")
    assert ben.ask("GET", path)["status"] == "new"


def test_a_game_is_reviewed_only_when_over_and_a_round_can_be_tried_again(server, ann, ben):
    pages = seat_all([ann, ben], "dabble")
    path = f"/api/tables/{pages[0].table['id']}/dabble-review"
    for page in pages:
        page.act("ready")
    server.advance(3)
    for page in pages:
        page.until(lambda table: table["view"]["phase"] == "arrange")
    rack = pages[1].view["hand"]["rack"]
    for page in pages:
        page.act("done")
    assert ann.refusal("GET", f"{path}/1") == "dabble_not_finished"
    assert ann.refusal("POST", f"{path}/1/1", solution(rack)) == "dabble_not_finished"
    pages[0].act("resign")
    (played,) = ann.ask("GET", f"{path}/1")["rounds"]
    assert played["rack"]["rack"] == rack
    tried = ann.ask("POST", f"{path}/1/1", solution(rack, words=2))
    assert [verdict["status"] for verdict in tried["verdicts"]].count("valid") == 2
    assert ann.refusal("GET", f"{path}/2") == "dabble_no_seat"
    assert ann.refusal("POST", f"{path}/1/2", solution(rack)) == "dabble_no_round"


def test_only_a_game_of_dabble_has_this_review(ann):
    assert ann.refusal("GET", f"/api/tables/{ann.create()}/dabble-review/0") == "dabble_no_review"


def test_solutions_and_reviews_count_against_a_persons_share(tmp_path):
    few = {"HINTS": 3, "STUDY_REQUESTS": 1}
    with (
        Server(tmp_path / "site.db", limits=few) as server,
        Player(server, "Ann") as ann,
        Player(server, "Ben") as ben,
    ):
        path = daily(server)
        ann.ask("POST", path)
        assert ann.ask("POST", f"{path}/give-up") == ann.ask("GET", path)
        assert ann.refusal("GET", path) == "too_fast"
        page = seat_all([ann, ben], "dabble")[0]
        page.act("resign")
        path = f"/api/tables/{page.table['id']}/dabble-review/0"
        assert "rounds" in ann.ask("GET", path)
        assert ann.refusal("GET", path) == "too_fast"


def test_a_hint_counts_once_for_each_word(server, ann):
    path = daily(server)
    rack = ann.ask("POST", path)["hand"]["rack"]
    given = []
    for number, words in enumerate((0, 0, 5, 0, 5), start=1):
        rows = solution(rack, words=words, number=number)
        rows["rows"][0]["slots"] = [None, None]
        ann.ask("PUT", f"{path}/rows", rows)
        given.append(len(ann.ask("POST", f"{path}/hint")["tiles"]))
    assert (given, ann.ask("GET", path)["hints"]) == ([6, 6, 2, 6, 2], 2)
