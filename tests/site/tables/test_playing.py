import json

from tests.site.moves import begin_round, best_move, best_rows, mover_first, phony
from tests.site.players import seat_all
from tilehouse.formats.gcg import read_gcg

SHORT_CLOCK = {"clock": {"minutes": 3, "overtime_minutes": 1}}


def test_a_whole_game_ends_with_its_record(ann, bo):
    pages = seat_all([ann, bo])
    path = f"/api/tables/{pages[0].table['id']}/record.gcg"
    assert ann.refusal("GET", path) == "not_finished"
    while pages[0].refresh()["status"] == "running":
        mover = pages[pages[0].table["waiting_on"][0]]
        mover.until(lambda table: table["decision"] == pages[0].table["decision"])
        mover.act(**best_move(mover.view))
    response = bo.http.get(path)
    assert response.headers["content-disposition"].startswith("attachment")
    assert sorted(read_gcg(response.content).totals) == sorted(pages[0].table["outcome"]["scores"])
    loadable = bo.http.get(path, params={"portable": "true"})
    assert "#note The true result is" in loadable.text
    assert read_gcg(loadable.content) == read_gcg(response.content)


def test_a_retry_applies_once_and_a_late_action_is_refused(ann, bo):
    mover, other = mover_first(seat_all([ann, bo]))
    skip = {"decision": mover.table["decision"], "action": {"type": "skip"}}
    mover.send("act", id="first", **skip)
    other.send("act", id="first", **skip | {"decision": mover.table["decision"]})
    mover.send("act", id="first", **skip)
    assert mover.attempt("act", id="second", **skip) == "too_late"
    assert len(mover.view["history"]) == 2
    mover.send("act", decision=-1, action={"type": "resign"})


def test_a_refusal_names_its_cause_and_changes_nothing(ann, bo):
    mover, other = mover_first(seat_all([ann, bo]))
    before = mover.view
    assert other.attempt_action("skip") == "not_your_turn"
    assert mover.attempt_action(**phony(before))
    assert "".join(sorted(before["rack"])) in str(mover.messages[-1]["problem"]["facts"])
    assert mover.refresh()["view"] == before


def test_nobody_is_sent_another_rack(ann, bo, player):
    first, second = seat_all([ann, bo])
    spectator = player().open(first.table["id"])
    rack = json.dumps(first.view["rack"])
    assert rack in json.dumps(first.messages)
    assert rack not in json.dumps([second.messages, spectator.messages, bo.look(first.table["id"])])
    assert spectator.view["rack"] == []
    assert spectator.attempt_action("resign") == "no_name"


def test_the_clock_runs_out_with_nobody_connected(server, ann, bo):
    pages = seat_all([ann, bo], options=SHORT_CLOCK)
    [mover] = pages[0].table["waiting_on"]
    for page in pages:
        page.socket.close()
    server.advance(241)
    table = ann.open(pages[0].table["id"]).until(lambda table: table["status"] == "finished")
    assert table["outcome"]["ranks"][mover] == 2


def test_a_bot_answers(ann):
    [page] = seat_all([ann], bots=["beginner"])
    page.until(lambda table: table["waiting_on"] == [0])
    page.act("skip")
    page.until(lambda table: table["waiting_on"] == [0])
    assert page.view["history"][-1]["seat"] == 1


def test_a_pause_needs_consent_and_stops_the_clock(server, ann, bo):
    mover, other = mover_first(seat_all([ann, bo], options=SHORT_CLOCK))
    mover.send("vote", motion="pause", agree=True)
    other.send("vote", motion="pause", agree=False)
    assert (other.table["paused"], other.table["vote"]) == (False, None)
    for page in (mover, other):
        page.send("vote", motion="pause", agree=True)
    paused_at = other.now
    server.advance(1000)
    assert mover.attempt_action("skip") == "paused"
    assert mover.now == paused_at
    for page in (mover, other):
        page.send("vote", motion="resume", agree=True)
    assert paused_at <= other.now < paused_at + 200
    mover.act("skip")


def test_a_pause_cannot_be_held_for_ever(server, ann, bo):
    first, second = seat_all([ann, bo])
    for page in (first, second):
        page.send("vote", motion="pause", agree=True)
    first.send("vote", motion="resume", agree=True)
    second.send("vote", motion="resume", agree=False)
    assert second.attempt("vote", motion="abort", agree=True) == "vote_open"
    server.advance(301)
    assert first.until(lambda table: not table["paused"])["status"] == "running"


def test_an_offer_to_abort_lapses_when_its_proposer_plays_on(ann, bo):
    mover, other = mover_first(seat_all([ann, bo]))
    mover.send("vote", motion="abort", agree=True)
    mover.act("skip")
    other.send("vote", motion="abort", agree=True)
    assert other.table["status"] == "running"
    mover.send("vote", motion="abort", agree=True)
    assert (mover.table["status"], mover.table["outcome"]) == ("aborted", None)
    assert mover.attempt_action("resign") == "game_over"


def test_dabble_keeps_the_latest_draft_and_tells_nobody_else(server, ann, bo):
    first, second = seat_all([ann, bo], "dabble")
    begin_round(server, [first, second])
    second.refresh()
    heard = len(second.messages)
    whole, part = best_rows(first.view), best_rows(first.view, words=1)
    first.act(**whole | {"number": 7})
    first.act(**part | {"number": 6})
    second.refresh()
    assert {json.dumps(m["table"]) for m in second.messages[heard:] if "table" in m} <= {
        json.dumps(second.table)
    }
    assert second.view["reveal"] is None
    assert ann.open(first.table["id"]).view["hand"]["rows"] == whole["rows"]
    server.advance(62)
    reveal = second.until(lambda table: table["view"]["reveal"])["view"]["reveal"]
    assert len(reveal["hands"][0]["words"]) == sum(all(row["slots"]) for row in whole["rows"])


def test_dabble_waits_while_nobody_is_there(server, ann, player):
    [page] = seat_all([ann], "dabble", bots=["beginner"])
    spectator = player().open(page.table["id"])
    assert page.attempt_action("presence", present=False) == "malformed"
    spectator.until(lambda table: table["seats"][0]["present"])
    page.socket.close()
    spectator.until(lambda table: not table["seats"][0]["present"])
    server.advance(6)
    spectator.until(lambda table: table["view"]["paused_at"] is not None)
    ann.open(page.table["id"])
    spectator.until(lambda table: table["view"]["paused_at"] is None)
