"""People at a real server, over HTTP and real sockets."""

import json
import secrets
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.site.hosting import PATIENCE, wait_for


class Player:
    """Without a name, a stranger with no cookie. Close it, or use it in a `with`."""

    def __init__(self, server, name=None):
        self.server = server
        self._open = ExitStack()
        self.http = self._open.enter_context(
            httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=PATIENCE)
        )
        self.id = name and self.ask("PUT", "/api/me", {"name": name})["user"]["id"]

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._open.close()

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())

    def ask(self, method, path, body=None):
        response = self.http.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json()

    def refusal(self, method, path, body=None):
        response = self.http.request(method, path, json=body)
        assert response.is_error, response.text
        return response.json()["code"]

    def create(self, game="scrabble", seats=("me", "open"), options=None, **more):
        """The new table's id."""
        body = {"game": game, "seats": seats, "options": options or {}} | more
        return self.ask("POST", "/api/tables", body)["id"]

    def look(self, table_id):
        return self.ask("GET", f"/api/tables/{table_id}")["table"]

    def socket(self, table_id, server=None, address="127.0.0.1", query="", **options):
        url = f"ws://127.0.0.1:{(server or self.server).port}/api/tables/{table_id}/socket{query}"
        headers = {"Cookie": self.cookie, "X-Forwarded-For": address}
        options = {"open_timeout": PATIENCE, "close_timeout": 1, "max_queue": None} | options
        return self._open.enter_context(
            connect(url, additional_headers=headers, proxy=None, ping_interval=None, **options)
        )

    def open(self, table_id, server=None):
        """The table's page, through this player's server or another."""
        page = Page(self.socket(table_id, server))
        page.until(lambda table: True)
        return page


class Page:
    """`table` and `now` are the latest that have been read, and `messages` is all of them."""

    def __init__(self, socket):
        self.socket = socket
        self.messages = []
        self.table = self.now = None

    @property
    def view(self):
        return self.table["view"]

    def read(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.messages.append(message)
        self.table = message.get("table", self.table)
        self.now = message.get("now", self.now)
        return message

    def until(self, condition):
        while not (self.table and condition(self.table)):
            self.read()
        return self.table

    def reply_to(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        while (reply := self.read())["type"] in ("table", "chat"):
            pass
        return reply

    def patient_reply_to(self, message):
        """A script can outrun the limit on messages. Then it waits and sends again."""

        def answered():
            reply = self.reply_to(message)
            return reply.get("problem", {}).get("code") != "too_fast" and reply

        return wait_for(answered, "the limit on messages to lift")

    def refresh(self):
        """Reads all that the server has to say by now."""
        assert self.patient_reply_to({"type": "ping"})["type"] == "pong"
        return self.table

    def attempt(self, type, **fields):
        """The code of the refusal, or None."""
        reply = self.patient_reply_to({"type": type, "id": secrets.token_hex(4)} | fields)
        return None if reply["type"] == "ack" else reply["problem"]["code"]

    def send(self, type, **fields):
        assert self.attempt(type, **fields) is None, self.messages[-1]

    def attempt_action(self, type, **fields):
        action = {"type": type} | fields
        return self.attempt("act", decision=self.refresh()["decision"], action=action)

    def act(self, type, **fields):
        assert self.attempt_action(type, **fields) is None, self.messages[-1]


def seat_all(players, game="scrabble", options=None, bots=(), **more):
    """A started game. Gives each player's page, in the order of their seats."""
    host, *guests = players
    table_id = host.create(game, ["me", *["open"] * len(guests), *bots], options, **more)
    pages = [player.open(table_id) for player in players]
    for page in pages[1:]:
        page.send("join")
    if guests:
        pages[0].send("start")
    for page in pages:
        page.until(lambda table: table["status"] == "running")
    return pages
