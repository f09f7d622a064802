from contextlib import closing

import pytest

from tests.site.accounts.test_accounts import win
from tests.site.hosting import Server, wait_for
from tests.site.moves import best_move, mover_first
from tests.site.players import Player, seat_all
from tilehouse.site.db.migrate import open_database
from tilehouse.site.ratings import store as results
from tilehouse.site.tables.store import rows
from tilehouse.site.tables.store.cache import Cache
from tilehouse.site.words.store import WordListStore


def profile(viewer, person, game="scrabble"):
    return viewer.ask("GET", f"/api/people/{person.id}/{game}")


def changes(viewer, table_id):
    found = viewer.ask("GET", f"/api/tables/{table_id}/ratings")["changes"]
    return {change["user_id"]: change["after"] - change["before"] for change in found}


def run_hook_again(url, table_id):
    with closing(open_database(url)) as database, database.writing() as connection:
        [row] = rows.find(connection, [table_id])
        results.record_game(connection, Cache(WordListStore(database)).load(connection, row))


def test_a_rating_changes_exactly_once_across_retries_and_restarts(url):
    with Server(url) as server, Player(server, "Ann") as ann, Player(server, "Bo") as bo:
        page = seat_all([ann, bo], rated=True)[1]
        table_id = page.table["id"]
        resign = {"id": "once", "decision": 0, "action": {"type": "resign"}}
        assert page.attempt("act", **resign) is None
        server.kill()
        server.start()
        assert bo.open(table_id).attempt("act", **resign) is None
        run_hook_again(url, table_id)
        assert changes(ann, table_id) == {ann.id: 79, bo.id: -79}
        assert [profile(ann, each)["ratings"] for each in (ann, bo)] == [[1500, 1579], [1500, 1421]]
        standing = profile(bo, ann)["standing"]
        assert (standing["played"], standing["won"], standing["rated"]) == (1, 1, 1)


def test_a_game_lost_on_time_is_rated(server, ann, bo):
    clock = {"minutes": 3, "overtime_minutes": 0}
    late, other = mover_first(seat_all([ann, bo], options={"clock": clock}, rated=True))
    server.advance(181)
    table = other.until(lambda table: table["outcome"])
    assert wait_for(lambda: changes(ann, table["id"]))[[ann, bo][late.table["you"]].id] < 0


@pytest.mark.parametrize(("game", "other"), [("scrabble", "dabble"), ("dabble", "scrabble")])
def test_four_players_are_rated_by_rank_in_that_game_alone(player, game, other):
    people = [player(name) for name in "ABCD"]
    pages = seat_all(people, game, rated=True)
    for page in pages[1:]:
        page.act("resign")
    table = pages[0].until(lambda table: table["outcome"])
    moved = changes(people[0], table["id"])
    ranked = sorted(zip(table["outcome"]["ranks"], (-moved[p.id] for p in people), strict=True))
    assert [loss for _, loss in ranked] == sorted(loss for _, loss in ranked)
    assert moved[people[0].id] > 0
    assert profile(people[0], people[0], other)["standing"]["rating"] is None


@pytest.mark.parametrize(
    "table",
    [
        {"rated": False},
        {"rated": True, "options": {"hint_seats": [1]}},
        {"rated": True, "options": {"extra_minutes": [0, 5]}},
        {"rated": True, "game": "dabble", "options": {"hints": [0]}},
        {"rated": True, "game": "dabble", "options": {"extra_seconds": [30, 0]}},
    ],
)
def test_hints_and_handicaps_leave_a_game_unrated(ann, bo, table):
    table_id = win(ann, bo, **table)
    standing = profile(ann, ann, table.get("game", "scrabble"))["standing"]
    assert (changes(ann, table_id), standing["played"], standing["rating"]) == ({}, 1, None)


def test_a_game_with_a_bot_or_one_called_off_is_unrated(ann, bo):
    [page] = seat_all([ann], bots=["beginner"], rated=True)
    page.act("resign")
    for each in seat_all([ann, bo], rated=True):
        each.send("vote", motion="abort", agree=True)
    standing = profile(ann, ann)["standing"]
    assert (standing["played"], standing["rated"]) == (1, 0)


def test_a_private_tables_id_is_on_nobody_elses_view_of_a_profile(ann, bo, player):
    mover, other = mover_first(seat_all([ann, bo], rated=True))
    mover.act(**best_move(mover.view))
    other.act("resign")
    private, [line, _] = other.table["id"], other.view["history"]
    owner = [ann, bo][mover.table["you"]]
    public = win(ann, bo, listed=True)

    own, seen = profile(owner, owner), profile(player(), owner)
    assert [game["table"]["id"] for game in own["history"]["games"]] == [public, private]
    assert [game["table"]["id"] for game in seen["history"]["games"]] == [public]
    [best] = own["best_plays"]
    assert (best["word"], best["points"]) == (line["words"][0].upper(), line["points"])
    assert (best["table"], seen["best_plays"][0]["table"]) == (private, None)
    older = player().ask("GET", f"/api/people/{owner.id}/scrabble/history?before=1e18")
    assert private not in str([seen, older])


def test_a_history_comes_in_pages_and_a_settled_rating_leads(ann, bo, player):
    played = [win(ann, bo, rated=True) for _ in range(21)]
    newcomer = player("Cy")
    win(newcomer, ann, rated=True)
    first = profile(bo, bo)["history"]
    rest = bo.ask("GET", f"/api/people/{bo.id}/scrabble/history?before={first['before']}")
    assert [game["table"]["id"] for game in first["games"] + rest["games"]] == played[::-1]
    assert rest["before"] is None
    leaders = bo.ask("GET", "/api/leaderboard/scrabble")["leaders"]
    ours = [each for each in leaders if each["user"]["id"] in (ann.id, bo.id, newcomer.id)]
    assert [(each["user"]["name"], each["standing"]["provisional"]) for each in ours] == [
        ("Ann", False),
        ("Bo", False),
        ("Cy", True),
    ]


@pytest.mark.parametrize("user_id", ["0" * 16, "%00", "x"])
def test_an_unknown_person_has_no_profile(ann, user_id):
    assert ann.refusal("GET", f"/api/people/{user_id}/scrabble") == "unknown_person"
