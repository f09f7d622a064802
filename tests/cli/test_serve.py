"""The command itself, as a host runs it."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx
import psutil
import pytest

from tests.cli.running import run
from tests.site.db.databases import KINDS, empty_database, query
from tests.site.hosting import PATIENCE, wait_for
from tests.site.moves import mover_first
from tests.site.players import Player, seat_all


@contextmanager
def serving(log, *flags, **settings):
    command = [sys.executable, "-m", "tilehouse", "serve", "--port", "0", *flags]
    environment = os.environ | {f"TILEHOUSE_{name.upper()}": v for name, v in settings.items()}
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=errors
        ) as process,
    ):
        try:
            url, port = re.search(r"(http://.*:(\d+))", process.stdout.readline().decode()).groups()
            server = SimpleNamespace(url=url, port=int(port), process=process)
            with Player(server) as stranger:
                wait_for(lambda: is_healthy(stranger))
            yield server
        finally:
            process.terminate()


def is_healthy(stranger):
    with suppress(httpx.TransportError):
        return stranger.http.get("/healthz").is_success
    return False


def test_workers_share_games_and_metrics_and_end_together(tmp_path):
    log, settings = tmp_path / "log", {"metrics_token": "hush", "log_format": "json"}
    with (
        empty_database(KINDS[-1]) as url,
        serving(log, "--workers", "2", database=url, **settings) as server,
        Player(server, "Ann") as ann,
        Player(server, "Bo") as bo,
    ):
        mover, other = mover_first(seat_all([ann, bo]))
        wait_for(lambda: len(query(url, "SELECT * FROM processes")) == 2, "both workers")
        watchers = [bo.open(mover.table["id"]) for _ in range(8)]
        mover.act("skip")
        for page in (other, *watchers):
            page.until(lambda table: table["view"]["history"])
        metrics = ann.http.get("/metrics", headers={"Authorization": "Bearer hush"}).text
        assert "tilehouse_sockets 10.0" in metrics
        children = psutil.Process(server.process.pid).children()
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        wait_for(lambda: not any(map(is_at_work, children)), "the workers to end")
        secrets = ["hush", *ann.http.cookies.values()]
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert sorted((line["level"], line["message"]) for line in lines) == [
        *[("info", "Started")] * 2,
        *[("info", "Stopped")] * 2,
    ]
    assert not any(secret in log.read_text() for secret in secrets)


def test_a_dead_workers_sockets_leave_the_count(tmp_path):
    def count():
        with suppress(httpx.TransportError):
            text = ann.http.get("/metrics", headers={"Authorization": "Bearer hush"}).text
            return re.search(r"^tilehouse_sockets (.*)", text, re.MULTILINE)[1]

    settings = {"database": str(tmp_path / "site.db"), "metrics_token": "hush"}
    with (
        serving(tmp_path / "log", "--workers", "2", **settings) as server,
        Player(server, "Ann") as ann,
    ):
        ann.open(ann.create())
        assert count() == "1.0"
        for worker in psutil.Process(server.process.pid).children():
            if "--multiprocessing-fork" in worker.cmdline():
                worker.kill()
        assert wait_for(count) == "0.0"


def is_at_work(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_port_in_use_is_named_and_nothing_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = run("serve", "--port", port, "--database", tmp_path / "site.db")
    assert (refused.status, list(tmp_path.iterdir())) == (2, [])
    assert f"Port {port} is already in use" in refused.err


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--public-url", "games.example.org", "--public-url must be"),
        ("--public-url", "https://example.org/games", "with no path"),
        ("--workers", "0", "--workers"),
        ("--words", "absent.txt", "Cannot read the word list"),
        ("--database", "mysql://127.0.0.1/site", "SQLite file or PostgreSQL"),
    ],
)
def test_a_bad_setting_is_named(flag, value, cause):
    refused = run("serve", "--port", 0, flag, value)
    assert (refused.status, cause in refused.err) == (2, True), refused.err
