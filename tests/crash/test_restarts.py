import time

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.crash.cluster import Cluster
from tests.site.db.databases import POSTGRES, query
from tests.site.hosting import Server, wait_for
from tests.site.moves import begin_round, best_rows, mover_first, phony
from tests.site.players import Player, seat_all


def test_a_phony_and_a_dabble_round_outlast_an_outage(url):
    with Server(url) as server, Player(server, "Ann") as ann, Player(server, "Bo") as bo:
        mover, other = mover_first(seat_all([ann, bo], options={"validation": "turn"}))
        rack = mover.view["rack"]
        mover.act(**phony(mover.view))
        dabblers = seat_all([ann, bo], "dabble", {"seconds": 300})
        begin_round(server, dabblers)
        rows = best_rows(dabblers[0].view)
        dabblers[0].act(**rows)
        server.kill()
        # To the next server, the last one has been gone for an hour.
        query(url, "UPDATE site SET beat_at = beat_at - 3600, lost = lost - 3600")
        server.start()

        page = ann.open(dabblers[0].table["id"])
        assert (page.view["phase"], page.view["hand"]["rows"]) == ("arrange", rows["rows"])
        assert page.view["ends_at"] == dabblers[0].view["ends_at"]
        assert dabblers[0].now - 1 < page.now < page.view["ends_at"]

        pages = [player.open(mover.table["id"]) for player in (ann, bo)]
        pages[other.table["you"]].act("challenge")
        table = pages[mover.table["you"]].until(lambda table: len(table["view"]["history"]) == 2)
        assert (table["view"]["rack"], table["view"]["bag_size"]) == (rack, 86)
        assert not any(table["view"]["squares"])


def test_another_process_takes_over_from_one_that_dies_while_its_bot_thinks(url):
    with Server(url) as doomed, Server(url) as heir, Player(doomed, "Ann") as ann:
        [page] = seat_all([ann], bots=["expert"], options={"hint_seats": [0]})
        table_id = page.table["id"]
        page.until(lambda table: table["waiting_on"] == [0])
        ann.ask("GET", f"/api/tables/{table_id}/hint")
        [thinker] = psutil.Process(doomed.process.pid).children()
        thinker.suspend()
        try:
            page.act("skip")
            turns = len(page.view["history"])
            doomed.kill()
        finally:
            thinker.kill()
        page = ann.open(table_id, heir)
        page.until(lambda table: table["waiting_on"] == [0])
        assert [line["seat"] for line in page.view["history"][turns:]] == [1]
        page.act("resign")
        page.socket.close()
        watcher = Player(heir)
        with watcher:
            watcher.open(table_id).until(lambda table: not table["seats"][0]["present"])


def test_sigterm_closes_sockets_and_leaves_no_process_behind(url):
    with Server(url, cold=True) as server, Player(server, "Ann") as ann:
        [page] = seat_all([ann], bots=["beginner"])
        page.until(lambda table: table["waiting_on"] == [0])
        page.act("skip")
        children = wait_for(psutil.Process(server.process.pid).children)
        assert server.stop() == 0
        assert not any(child.is_running() for child in children)
        with pytest.raises(ConnectionClosed) as closed:
            page.until(lambda _table: False)
        assert closed.value.rcvd.code == 1012


def check_recovery(server, fail, mend):
    with Player(server, "Ann") as ann, Player(server, "Bo") as bo:
        mover, other = mover_first(seat_all([ann, bo]))
        skip = {"id": "kept", "decision": mover.table["decision"], "action": {"type": "skip"}}
        began, game_time = time.monotonic(), mover.now
        fail()
        failed = time.monotonic()
        while time.monotonic() < failed + 2.5:
            assert mover.attempt("act", **skip) == "try_again"
            time.sleep(0.2)
        assert ann.refusal("GET", "/healthz") == "try_again"
        assert ann.refusal("PUT", "/api/me", {"name": "Annie"}) == "try_again"
        mend()
        wait_for(lambda: mover.attempt("act", **skip) is None)
        assert len(other.until(lambda table: table["view"]["history"])["view"]["history"]) == 1
        assert mover.now - game_time < time.monotonic() - began - 2
        assert ann.ask("GET", "/healthz") == {"status": "ok"}


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs limits on file size")
def test_a_full_disk_means_try_again_and_costs_no_time(tmp_path):
    with Server(tmp_path / "site.db") as server:
        process = psutil.Process(server.process.pid)
        soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        check_recovery(
            server,
            fail=lambda: process.rlimit(psutil.RLIMIT_FSIZE, (4000, hard)),
            mend=lambda: process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard)),
        )


@pytest.mark.skipif(not POSTGRES, reason="TILEHOUSE_TEST_POSTGRES is not set")
def test_a_lost_database_means_try_again_and_costs_no_time():
    with Cluster() as cluster, Server(cluster.url) as server:
        check_recovery(server, fail=cluster.crash, mend=cluster.start)
