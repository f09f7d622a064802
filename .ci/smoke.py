"""Tries the Tilehouse that this Python has installed: serves, loads the page and plays a bot."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.cookiejar import CookieJar
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from websockets.sync.client import connect

import tilehouse

CHECKOUT = Path(__file__).resolve().parents[1]
COMMAND = [sys.executable, "-m", "tilehouse"]
PATIENCE = 120


class Visitor:
    def __init__(self, url: str) -> None:
        self.url = url
        self.cookies = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def fetch(self, path: str, method: str = "GET", body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        request = Request(self.url + path, data, headers, method=method)
        with self._opener.open(request, timeout=PATIENCE) as response:
            return bytes(response.read())


def check_files() -> None:
    assert CHECKOUT / "src" not in Path(tilehouse.__file__).resolve().parents, "not installed"
    installed = {
        file.name for file in metadata.files("tilehouse") or () if "licenses" in file.parts
    }
    licences = {path.name for path in CHECKOUT.glob("src/tilehouse/languages/licences/*")}
    assert licences, "the checkout has no data licences"
    assert licences | {"LICENSE"} <= installed, f"missing licences: {licences - installed}"


def check_commands() -> None:
    def answer(*arguments: str) -> Any:
        return json.loads(subprocess.check_output([*COMMAND, *arguments, "--json"]))

    opening = "/".join(["15"] * 15) + " QUIZA?E/ 0/0 0"
    assert answer("words", "check", "TEXAS", "QI") == {"TEXAS": True, "QI": True}
    assert answer("moves", opening, "--top", "1")["plays"][0]["score"] > 40
    assert answer("dabble", "solve", "ATCATDOGSHOUSEPLANET")["complete"]


@contextmanager
def serving() -> Iterator[str]:
    command = [*COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.search(r"http://[\w.:]+", server.stdout.readline())
            assert address, "the server did not start"
            yield address[0]
        finally:
            server.terminate()


def check_page(visitor: Visitor) -> None:
    assets = re.findall(r'"(/assets/[^"]+)"', visitor.fetch("/").decode())
    assert any(asset.endswith(".js") for asset in assets), "the page has no script"
    for asset in assets:
        assert not visitor.fetch(asset).lower().startswith(b"<!doctype"), f"{asset} is missing"


def check_bot(visitor: Visitor) -> None:
    """Skips until the bot has scored."""
    visitor.fetch("/api/me", "PUT", {"name": "Smoke"})
    plan = {"game": "scrabble", "seats": ["me", "expert"], "options": {}}
    table_id = json.loads(visitor.fetch("/api/tables", "POST", plan))["id"]
    address = f"ws{visitor.url.removeprefix('http')}/api/tables/{table_id}/socket"
    cookie = "; ".join(f"{each.name}={each.value}" for each in visitor.cookies)
    deadline = time.monotonic() + PATIENCE
    with connect(address, additional_headers={"Cookie": cookie}, proxy=None) as socket:
        while True:
            message = json.loads(socket.recv(timeout=deadline - time.monotonic()))
            if message["type"] != "table":
                continue
            table = message["table"]
            if any(player["score"] > 0 for player in table["view"]["players"]):
                return
            if table["you"] in table["waiting_on"]:
                decision = table["decision"]
                act = {"type": "act", "id": f"skip{decision}", "decision": decision}
                socket.send(json.dumps(act | {"action": {"type": "skip"}}))


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TILEHOUSE_HOME"] = home
        check_files()
        check_commands()
        with serving() as url:
            check_page(Visitor(url))
            check_bot(Visitor(url))
    print(f"Tilehouse {tilehouse.__version__} serves its page and plays.")


if __name__ == "__main__":
    main()
