"""Two servers on one database, with each player on their own."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.site.db.databases import KINDS, empty_database
from tests.site.hosting import Server
from tests.site.moves import mover_first
from tests.site.players import Player


@pytest.fixture(scope="module", params=KINDS)
def servers(request):
    with empty_database(request.param) as url, Server(url) as one, Server(url) as two:
        yield one, two


@pytest.fixture
def apart(servers):
    one, two = servers
    with Player(one, "Ann") as ann, Player(one, "Bo") as bo:
        table_id = ann.create()
        pages = ann.open(table_id, one), bo.open(table_id, two)
        pages[1].send("join")
        pages[0].until(lambda table: table["seats"][1]["present"])
        pages[0].send("start")
        pages[1].until(lambda table: table["status"] == "running")
        yield (ann, bo), pages


def test_a_move_in_one_process_reaches_the_other(apart):
    mover, other = mover_first(apart[1])
    for turn in range(1, 5):
        mover.act("skip")
        other.until(lambda table, turn=turn: len(table["view"]["history"]) == turn)
        mover, other = other, mover


def test_one_action_sent_to_both_at_once_applies_once(servers, apart):
    players, pages = apart
    mover, _ = mover_first(pages)
    twins = [players[mover.table["you"]].open(mover.table["id"], server) for server in servers]
    skip = {"id": "twin", "decision": mover.table["decision"], "action": {"type": "skip"}}
    with ThreadPoolExecutor() as threads:
        assert list(threads.map(lambda page: page.attempt("act", **skip), twins)) == [None, None]
    assert [len(page.view["history"]) for page in twins] == [1, 1]
