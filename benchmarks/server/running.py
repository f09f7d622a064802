"""`tilehouse serve` as a host would run it, and the options and figures that all runs share."""

import argparse
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass

import httpx
import psutil

from tests.site.db.databases import empty_database


def new_parser(description: str | None, with_postgres: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    if with_postgres:
        parser.add_argument("--postgres", metavar="URL", help="a server to make a database on")
    return parser


def new_database(postgres: str | None) -> AbstractContextManager[str]:
    return empty_database("postgres" if postgres else "sqlite", postgres)


@dataclass(frozen=True)
class Running:
    port: int
    process: psutil.Process
    start_seconds: float

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self._family()) / 1e6

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._family())

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def serving(
    database: str, workers: int = 1, port: int = 0, module: Sequence[str] = ("tilehouse",)
) -> Iterator[Running]:
    with socket.create_server(("127.0.0.1", port)) as free:
        port = free.getsockname()[1]
    flags = ["--database", database, "--port", str(port), "--workers", str(workers)]
    with httpx.Client(trust_env=False, verify=False, timeout=60) as http:
        began = time.perf_counter()
        process = psutil.Popen(
            [sys.executable, "-m", *module, "serve", *flags], stdout=subprocess.DEVNULL
        )
        try:
            while not _is_healthy(http, port):
                assert process.poll() is None, "The server did not start"
                time.sleep(0.01)
            yield Running(port, process, time.perf_counter() - began)
        finally:
            process.terminate()
            process.wait()


def _is_healthy(http: httpx.Client, port: int) -> bool:
    with suppress(httpx.TransportError):
        return http.get(f"http://127.0.0.1:{port}/healthz").is_success
    return False


def spread(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    median, p99, worst = (1000 * ordered[int(at * (len(ordered) - 1))] for at in (0.5, 0.99, 1))
    return f"median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms ({len(ordered)})"
