"""The CPU that the worst input for each field costs a real server. For Linux.

Each field is sent every kind of awkward text, at every length that is a limit somewhere, and then
inputs that are costly for that field alone. The costliest few are sent again, and the highest of
their medians is the field's figure.
"""

import ctypes
import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from timeit import repeat
from typing import Any
from urllib.parse import quote

import psutil
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.server import awkward
from benchmarks.server.running import new_parser
from tests.site.moves import best_move
from tests.site.players import Player
from tests.site.scene import CGP, PASSWORD, RECORD, scene
from tests.site.studying import facing_a_play
from tilehouse.site import limits
from tilehouse.site.accounts.passwords import hash_password

TARGET_MS = 50
_FINALISTS, _REPEATS = 3, 5
_JSON = {"content-type": "application/json"}

# Makes an input. Each call gives another of the same kind, so that no cache helps.
Maker = Callable[[], Any]


@dataclass(frozen=True)
class Field:
    """`send` waits for the answer.

    Two costs are shown but not held against the target: a password's `hashes`, which are slow by
    design whatever the input, and the search that a field asks of the `engine`.
    """

    name: str
    send: Callable[[Any], object]
    inputs: dict[str, Maker]
    hashes: int = 0
    engine: bool = False


class Meter:
    def __init__(self, pid: int) -> None:
        self._server = psutil.Process(pid)

    def cost(self, send: Callable[[Any], object], value: Any) -> tuple[float, float]:
        """Milliseconds in all threads of the server, and of its workers."""
        pids = [self._server.pid, *(each.pid for each in self._server.children(recursive=True))]
        before = [_cpu_ms(pid) for pid in pids]
        send(value)
        server, *workers = (_cpu_ms(pid) - was for pid, was in zip(pids, before, strict=True))
        return server, sum(workers)

    def worst(self, field: Field) -> tuple[float, float, str]:
        def median(kind: str) -> tuple[float, float, str]:
            costs = [self.cost(field.send, field.inputs[kind]()) for _ in range(_REPEATS)]
            server, workers = map(statistics.median, zip(*costs, strict=True))
            return server, workers, kind

        first = {kind: sum(self.cost(field.send, make())) for kind, make in field.inputs.items()}
        finalists = sorted(first, key=first.__getitem__)[-_FINALISTS:]
        return max(map(median, finalists), key=lambda cost: cost[0] + cost[1])


def _cpu_ms(pid: int) -> float:
    """psutil counts in steps of 10 ms."""
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock))
    return 1000 * time.clock_gettime(clock.value)


def _request(player: Player, method: str, path: str, body: Any = None, **headers: str) -> None:
    if body is not None and not isinstance(body, bytes):
        body = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
    response = player.http.request(method, path, content=body, headers=_JSON | headers)
    # Such an answer would mean that the field was never reached.
    assert response.status_code not in (401, 405, 429), (path[:80], response.text)
    assert response.status_code < 500, (path[:80], response.text)
    assert "no_help_while_playing" not in response.text, path[:80]


def _body(
    player: Player, method: str, path: str, make: Callable[[Any], Any]
) -> Callable[..., None]:
    return lambda value: _request(player, method, path, make(value))


def _address(player: Player, template: str, method: str = "GET") -> Callable[[str], None]:
    def send(value: str) -> None:
        # Longer ones are cut off with the headers.
        _request(player, method, template.replace("{}", quote(value, safe="")[:24_000]))

    return send


def people(site: Any, texts: dict[str, Maker]) -> Iterator[Field]:
    cy, stranger = site.cy, site.stranger

    def as_stranger(method: str, path: str, make: Callable[[str], Any], text: str) -> None:
        stranger.http.cookies.clear()
        _request(stranger, method, path, make(text))

    few = {kind: make for kind, make in texts.items() if "marks" in kind}
    for name, method, path, make, inputs in (
        ("a guest's name", "PUT", "/api/me", lambda t: {"name": t}, texts),
        (
            "a new account's name",
            "POST",
            "/api/account",
            lambda t: {"name": t, "password": PASSWORD},
            texts,
        ),
        (
            "a new account's password",
            "POST",
            "/api/account",
            lambda t: {"name": "Ann", "password": t},
            few,
        ),
        (
            "sign-in: name",
            "POST",
            "/api/account/sign-in",
            lambda t: {"name": t, "password": PASSWORD},
            texts,
        ),
        (
            "sign-in: password",
            "POST",
            "/api/account/sign-in",
            lambda t: {"name": "Ann", "password": t},
            few,
        ),
    ):
        yield Field(name, partial(as_stranger, method, path, make), inputs, int("account" in path))
    yield Field("an account's rename", _body(cy, "PUT", "/api/me", lambda t: {"name": t}), texts)
    change = _body(cy, "PUT", "/api/account/password", lambda t: {"old": t, "new": PASSWORD})
    yield Field("password change: old", change, few, hashes=1)
    yield Field(
        "delete: password",
        _body(cy, "POST", "/api/account/delete", lambda t: {"password": t}),
        few,
        hashes=1,
    )

    passwords = [PASSWORD]

    def set_password(text: str) -> None:
        body = {"old": passwords[-1], "new": text}
        if cy.http.put("/api/account/password", json=body).is_success:
            passwords.append(text)

    yield Field("password change: new", set_password, few, hashes=2)

    # A full chat, in which everyone has the same costly name.
    chat = f"/api/tables/{cy.create(options={'family_filter': True})}/chat"
    for _ in range(limits.CHAT_LINES):
        with Player(site.server, "\ufdfa" * limits.NAME_LENGTH) as speaker:
            speaker.ask("POST", chat, {"text": "é " * (limits.CHAT_LENGTH // 2)})
    yield Field("chat", _body(cy, "POST", chat, lambda t: {"text": t}), texts)


def tables(site: Any, texts: dict[str, Maker], shapes: dict[str, Maker]) -> Iterator[Field]:
    def new(game: str, make: Callable[[Any], dict[str, Any]]) -> Callable[[Any], None]:
        plain = {"game": game, "seats": ["me", "open"], "options": {}}
        return _body(site.cy, "POST", "/api/tables", lambda value: plain | make(value))

    yield Field("table: seats", new("dabble", lambda t: {"seats": [t] * 8}), texts)
    yield Field("table: word list", new("dabble", lambda t: {"words": t}), texts)
    yield Field("table: game before", new("dabble", lambda t: {"after": t}), texts)
    yield Field("table: language", new("dabble", lambda t: {"options": {"language": t}}), texts)
    own = new("dabble", lambda t: {"options": {"subject_words": True, "own_categories": [t] * 30}})
    yield Field("table: 30 categories", own, texts)
    for game, option in (("scrabble", "hint_seats"), ("dabble", "own_categories")):
        send = new(game, lambda value, option=option: {"options": {option: value}})
        yield Field(f"table: {game} options", send, shapes)


def sockets(site: Any, texts: dict[str, Maker], shapes: dict[str, Maker]) -> Iterator[Field]:
    def send(page: Any, make: Callable[[Any], Any], value: Any) -> None:
        command = {"type": "act", "id": str(time.time_ns()), "decision": page.table["decision"]}
        text = json.dumps(command | make(value), ensure_ascii=False, separators=(",", ":"))
        # A much longer one closes the socket unread.
        page.reply_to(text.encode()[: limits.MESSAGE_BYTES + 1])

    scrabble, dabble = site.anns["scrabble"], site.anns["dabble"]
    small = {kind: make for kind, make in shapes.items() if "body" not in kind}
    for name, page, make, inputs in (
        ("id", scrabble, lambda t: {"type": "start", "id": t}, texts),
        (
            "bot's level",
            site.ann.open(site.waiting),
            lambda t: {"type": "set_seat", "seat": 2, "level": t},
            texts,
        ),
        ("placed tiles", scrabble, lambda t: {"action": _placing(t)}, texts),
        (
            "swapped tiles",
            scrabble,
            lambda t: {"action": {"type": "swap", "tiles": [t] * 30}},
            texts,
        ),
        (
            "challenged words",
            scrabble,
            lambda t: {"action": {"type": "challenge", "words": [t] * 30}},
            texts,
        ),
        (
            "Scrabble action",
            scrabble,
            lambda v: {"action": {"type": "place", "placements": v}},
            small,
        ),
        ("Dabble rows", dabble, lambda t: {"action": {"type": "arrange"} | _rows(t)}, texts),
        ("Dabble action", dabble, lambda v: {"action": {"type": "arrange", "rows": v}}, small),
    ):
        yield Field(f"socket: {name}", partial(send, page, make), inputs)

    def first_reply(path: str, message: str) -> None:
        url, cookie = f"ws://127.0.0.1:{site.server.port}/api{path}", {"Cookie": site.cy.cookie}
        with (
            connect(url, additional_headers=cookie, proxy=None) as link,
            suppress(ConnectionClosed),
        ):
            link.send(message[:4000])
            link.recv()

    yield Field("socket: pairing", partial(first_reply, "/lobby/seek/scrabble-15-en/a"), texts)

    def search(cgp: str) -> None:
        first_reply(
            "/analysis/search", json.dumps({"how": "solve", "cgp": cgp}, ensure_ascii=False)
        )

    yield Field("socket: CGP to solve", search, texts | awkward.malformed_positions())


def _placing(tile: str) -> dict[str, Any]:
    placements = [{"row": 7, "column": 4 + n, "tile": tile} for n in range(7)]
    return {"type": "place", "placements": placements}


def _rows(tile: str) -> dict[str, Any]:
    places = iter(range(20))
    rows = [
        {"slots": [{"index": next(places), "tile": tile} for _ in range(n)]} for n in range(2, 7)
    ]
    return {"rows": rows, "number": 1}


def addresses(site: Any, texts: dict[str, Maker]) -> Iterator[Field]:
    cy = site.cy
    own = cy.create(seats=["me", "open"])
    for name, template in (
        ("a table's id", "/api/tables/{}"),
        ("a person's id", "/api/people/{}/scrabble"),
        ("history: before", f"/api/people/{cy.id}/scrabble/history?before={{}}"),
        ("an upload's id", "/api/reviews/u/{}"),
        ("a day", "/api/dabble/daily/en/{}"),
        ("a word list's name", "/api/words/{}/words/CAT"),
        ("a word to define", "/api/words/spanish/words/{}"),
        ("words to check", f"/api/tables/{own}/check?word={{}}"),
        ("a page's address", "/{}"),
    ):
        yield Field(name, _address(cy, template), texts)
    yield Field("missed plays: game", _address(cy, "/api/puzzles/missed?game={}", "POST"), texts)
    queries = {
        f"{each} repeated": partial(awkward.filled, each, limits.QUERY_BYTES)
        for each in ("word=%C3%A9&", "a&", "%")
    }
    check = f"/api/tables/{own}/check?"
    yield Field("a whole query", lambda query: _request(cy, "GET", check + query), queries)
    name = next(iter(cy.http.cookies))
    cookies = {
        f"{each} repeated": partial(awkward.filled, each, limits.HEADER_BYTES - 1024)
        for each in ("a;", "a=b;", f"{name}=", 'a="\\101";', "a=\\")
    }
    yield Field("cookies", lambda text: _request(cy, "GET", "/api/me", cookie=text), cookies)
    yield Field("a whole body", partial(_request, cy, "PUT", "/api/me"), awkward.bodies())


def _list_plays(player: Player, withheld: int, cgp: str) -> None:
    assert len(player.ask("POST", "/api/analysis/plays", {"cgp": cgp})["withheld"]) == withheld


def study(site: Any, texts: dict[str, Maker], shapes: dict[str, Maker]) -> Iterator[Field]:
    cy = site.cy
    for name in ("english", "spanish"):
        search = _address(cy, f"/api/words/{name}/search?query={{}}")
        yield Field(f"pattern, {name}", search, texts | awkward.patterns())
        yield Field(f"rack to search, {name}", search, awkward.racks())
    plays = _body(cy, "POST", "/api/analysis/plays", lambda cgp: {"cgp": cgp})
    yield Field("CGP", plays, texts | awkward.malformed_positions())
    rich = awkward.rich_positions()
    yield Field("CGP with most plays", partial(_list_plays, cy, 0), rich, engine=True)
    with Player(site.server, "Di") as di, Player(site.server, "Ed") as ed:
        student, _page, _word = facing_a_play(di, ed, best_move)
        yield Field(
            "most plays, word withheld", partial(_list_plays, student, 1), rich, engine=True
        )
    yield Field(
        "CGP's word list",
        _body(cy, "POST", "/api/analysis/plays", lambda t: {"cgp": CGP, "words": t}),
        texts,
    )
    yield Field(
        "upload: not base64", _body(cy, "POST", "/api/uploads", lambda t: {"data": t}), texts
    )
    yield Field(
        "upload: word list",
        _body(cy, "POST", "/api/uploads", lambda t: {"data": RECORD, "words": t}),
        texts,
    )
    turn = f"/api/reviews/u/{site.upload}/turns/0"
    yield Field(
        "a move tried: tiles", _body(cy, "POST", turn, lambda t: {"action": _placing(t)}), texts
    )
    yield Field(
        "a move tried: shape",
        _body(cy, "POST", turn, lambda v: {"action": {"type": "place", "placements": v}}),
        shapes,
    )
    daily = f"/api/dabble/daily/en/{site.names['day']}"
    cy.ask("POST", daily)
    yield Field("daily rack: tiles", _body(cy, "PUT", f"{daily}/rows", _rows), texts)
    yield Field(
        "daily rack: shape",
        _body(cy, "PUT", f"{daily}/rows", lambda v: {"rows": v, "number": 1}),
        shapes,
    )


def fields(site: Any) -> Iterable[Field]:
    texts, shapes = awkward.texts(Random(0)), awkward.shapes()
    yield from people(site, texts)
    yield from tables(site, texts, shapes)
    yield from sockets(site, texts, shapes)
    yield from addresses(site, texts)
    yield from study(site, texts, shapes)


def main() -> None:
    parser = new_parser(__doc__, with_postgres=False)
    parser.add_argument("only", nargs="*", help="measure the fields whose names hold one of these")
    only, missed = parser.parse_args().only or [""], []
    hash_ms = 1000 * min(
        repeat(partial(hash_password, PASSWORD), timer=time.process_time, number=1)
    )
    print(f"One hash of a password takes {hash_ms:.1f} ms, which the server's figures include.")
    print(f"{'field':28} {'server':>7} {'workers':>8}  worst input (ms of CPU)")
    with scene("sqlite") as site:
        meter = Meter(site.server.process.pid)
        for field in fields(site):
            if any(part in field.name for part in only):
                server, workers, kind = meter.worst(field)
                print(f"{field.name:28} {server:7.1f} {workers:8.1f}  {kind}", flush=True)
                if server - field.hashes * hash_ms + (0 if field.engine else workers) >= TARGET_MS:
                    missed.append(field.name)
    sys.exit(f"Over {TARGET_MS} ms: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
