"""A game that someone walks away from."""

import pytest

from tests.site.db.databases import KINDS, empty_database, query
from tests.site.hosting import Server, wait_for
from tests.site.moves import mover_first, take_turn
from tests.site.players import seat_all
from tilehouse.formats.gcg import read_gcg

DAY = 86_400
VISITED_BY = "SELECT visited_by FROM tables WHERE id = :id"
UNTIMED = {"clock": None}
GAMES = [("scrabble", UNTIMED), ("dabble", {}), ("dabble", {"seconds": None})]


@pytest.fixture(scope="module", params=KINDS)
def server(request):
    with empty_database(request.param) as url, Server(url, frozen=True) as running:
        yield running


def seated(players, game="scrabble", options=UNTIMED, **more):
    """The pages, of which the first is awaited."""
    pages = seat_all(players, game, options, **more)
    for page in pages:
        page.until(lambda table: all(seat["present"] for seat in table["seats"]))
    return mover_first(pages)


def leave(page, witness):
    seat = page.table["you"]
    page.socket.close()
    witness.until(lambda table: not table["seats"][seat]["present"])
    return seat


def seconds_left(page):
    return [round(each["overdue_at"] - page.now) for each in page.refresh()["away"]]


def moved(player, table):
    changes = player.ask("GET", f"/api/tables/{table['id']}/ratings")["changes"]
    return {each["user_id"]: each["after"] - each["before"] for each in changes}


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_whoever_stayed_claims_a_rated_win_after_five_minutes(server, ann, bo, game, options):
    gone, stayed = seated([ann, bo], game, options, rated=True)
    seat = leave(gone, stayed)
    server.advance(299)
    assert seconds_left(stayed) == [1]
    assert stayed.attempt("claim", seats=[seat]) == "not_away"
    server.advance(1)
    for wrong in ([], [1 - seat], [seat, 9]):
        assert stayed.attempt("claim", seats=wrong) == "not_away"
    assert stayed.table["status"] == "running"
    stayed.send("claim", seats=[seat])
    table = stayed.table
    assert (table["outcome"]["ranks"][seat], table["abandoned_by"], table["away"]) == (
        2,
        [seat],
        [],
    )
    changes = moved(ann, table)
    assert (
        changes[table["seats"][1 - seat]["user_id"]] > 0 > changes[table["seats"][seat]["user_id"]]
    )
    # The only endings that a page of 0.1.0 can word.
    result = table["view"]["result"]
    assert result.get("ending", result.get("reason")) in ("resigned", "resignation")
    assert stayed.attempt("claim", seats=[seat]) == "game_over"


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_whoever_stayed_calls_it_off_alone_but_only_by_asking(server, ann, bo, game, options):
    gone, stayed = seated([ann, bo], game, options, rated=True)
    leave(gone, stayed)
    stayed.send("vote", motion="abort", agree=True)
    server.advance(300)
    assert stayed.refresh()["status"] == "running"
    stayed.send("vote", motion="abort", agree=True)
    assert (stayed.table["status"], moved(ann, stayed.table)) == ("aborted", {})


def test_only_their_own_turn_counts_and_coming_back_starts_afresh(server, ann, bo):
    stayed, gone = seated([ann, bo])
    seat = leave(gone, stayed)
    server.advance(600)
    assert seconds_left(stayed) == []
    stayed.act("skip")
    assert seconds_left(stayed) == [300]
    server.advance(600)
    back = [ann, bo][seat].open(stayed.table["id"])
    stayed.until(lambda table: not table["away"])
    assert stayed.attempt("claim", seats=[seat]) == "not_away"
    leave(back, stayed)
    assert seconds_left(stayed) == [300]


def test_time_in_which_nobody_waited_does_not_count(server, ann, bo):
    gone, stayed = seated([ann, bo])
    table_id, own = stayed.table["id"], stayed.table["you"]
    leave(gone, stayed)
    server.advance(100)
    stayed.socket.close()
    wait_for(lambda: not ann.look(table_id)["seats"][own]["present"])
    server.advance(DAY)
    again = [ann, bo][own].open(table_id)
    again.until(lambda table: table["away"])
    assert seconds_left(again) == [200]


def test_a_clock_leaves_nothing_to_claim(server, ann, bo):
    gone, stayed = seated([ann, bo], options={})
    seat = leave(gone, stayed)
    server.advance(600)
    assert (seconds_left(stayed), stayed.attempt("claim", seats=[seat])) == ([], "not_away")


def test_a_pause_is_no_absence_until_someone_asks_to_go_on(server, ann, bo):
    gone, stayed = seated([ann, bo])
    for page in (gone, stayed):
        page.send("vote", motion="pause", agree=True)
    seat = leave(gone, stayed)
    server.advance(DAY)
    assert stayed.attempt("claim", seats=[seat]) == "not_away"
    stayed.send("vote", motion="resume", agree=True)
    server.advance(300)
    stayed.send("claim", seats=[seat])
    assert stayed.table["outcome"]["ranks"][seat] == 2


@pytest.mark.parametrize(("game", "options"), GAMES[:2])
def test_the_rest_of_four_play_on_or_call_it_off_together(server, player, game, options):
    players = [player(name) for name in ("Ann", "Bo", "Cy", "Di")]
    gone, *rest = seated(players, game, options)
    seat = leave(gone, rest[0])
    server.advance(300)
    rest[0].send("claim", seats=[seat])
    assert (rest[0].table["status"], rest[0].table["departed"]) == ("running", [seat])
    [line] = players[seat].ask("GET", "/api/tables")["tables"]
    assert (line["departed"], line["your_turn"]) == ([seat], False)

    server.advance(3)
    gone, one, other = mover_first(rest)
    leave(gone, one)
    server.advance(300)
    one.send("vote", motion="abort", agree=True)
    assert one.table["status"] == "running"
    other.send("vote", motion="abort", agree=True, is_answer=True)
    assert other.table["status"] == "aborted"


def test_a_game_that_was_played_out_ends_by_its_score(server, ann, bo):
    pages = seated([ann, bo], options=UNTIMED | {"validation": "turn"})
    while not (pages[0].view["open_play"] or {}).get("accept_by"):
        take_turn(pages[0])
        pages = mover_first(pages)
    gone, stayed = pages
    seat = leave(gone, stayed)
    server.advance(300)
    stayed.send("vote", motion="abort", agree=True)
    stayed.send("claim", seats=[seat])
    assert (stayed.view["result"]["ending"], stayed.table["abandoned_by"]) == ("went_out", [])


def test_absence_is_seen_across_processes(server, ann, bo):
    with Server(server.database, frozen=server.frozen_at) as second:
        second.advance(server.skipped)
        gone, stayed = seated([ann, bo])
        seat = gone.table["you"]
        elsewhere = [ann, bo][seat].open(gone.table["id"], second)
        wait_for(lambda: " " in query(server.database, VISITED_BY, id=gone.table["id"])[0][0])
        gone.socket.close()
        for each in (server, second):
            each.advance(300)
        assert stayed.attempt("claim", seats=[seat]) == "not_away"
        leave(elsewhere, stayed)
        for each in (server, second):
            each.advance(300)
        stayed.send("claim", seats=[seat])
        assert ann.look(stayed.table["id"])["status"] == "finished"


def test_an_untouched_game_is_called_off_and_its_record_kept(server, ann, bo):
    pages = seated([ann, bo], rated=True)
    take_turn(pages[0])
    table_id = pages[0].table["id"]
    leave(pages[1], pages[0])
    server.advance(30 * DAY - 1)
    assert pages[0].refresh()["status"] == "running"
    server.advance(1)
    table = pages[0].until(lambda table: table["status"] == "aborted")
    assert (table["expired"], len(table["view"]["history"]), moved(ann, table)) == (True, 1, {})
    assert [line["id"] for line in bo.ask("GET", "/api/tables")["tables"]] == [table_id]
    record = read_gcg(ann.http.get(f"/api/tables/{table_id}/record.gcg").text)
    assert (len(record.entries), record.ending) == (1, "called_off")
    assert len(ann.ask("GET", "/api/account/export")["games"][0]["events"]) == 2


def test_a_rematch_that_expired_can_be_offered_again(server, ann, bo):
    first, _second = seated([ann, bo])
    first.act("resign")
    path = f"/api/tables/{first.table['id']}/rematch"
    next_id = ann.ask("POST", path)["id"]
    server.advance(7 * DAY)
    assert bo.look(next_id)["expired"]
    server.advance(7 * DAY)
    assert bo.refusal("GET", f"/api/tables/{next_id}") == "unknown_table"
    for player in (bo, ann):
        next_id = player.ask("POST", path)["id"]
    assert bo.look(next_id)["status"] == "running"


@pytest.mark.parametrize("game", ["scrabble", "dabble"])
@pytest.mark.parametrize("count", [2, 3])
def test_losers_who_delete_their_data_give_the_same_rating_as_by_resigning(player, game, count):
    def gain(depart):
        players = [player(f"Player {n}") for n in range(count)]
        winner, *pages = seat_all(players, game, rated=True)
        for number, page in enumerate(pages, 1):
            depart(players[number], page)
            winner.until(lambda table, number=number: number in table["departed"])
        return moved(players[0], winner.table)[players[0].id]

    deleted = gain(lambda loser, _page: loser.ask("POST", "/api/account/delete", {"password": ""}))
    assert deleted == gain(lambda _loser, page: page.act("resign")) > 0
