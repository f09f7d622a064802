"""Records to review, and ways to follow the study routes."""

import base64
import json
import time
from contextlib import contextmanager
from datetime import UTC, datetime

from websockets.sync.client import connect

from tests.site.hosting import PATIENCE, wait_for
from tests.site.moves import mover_first
from tests.site.players import seat_all

# Ann misses a bingo, Ben plays on, and Ann's second rack is not given.
SHORT_GAME = """\
#player1 ann Ann
#player2 ben Ben
>ann: AEINRST 8G AT +4 4
>ben: CDEHLOU 8F C.. +5 5
>ann: 8F ...S +6 10
"""
OPENING = "/".join(["15"] * 15) + " AEINRST/ 0/0 0"


def placing(row, column, word):
    """Across."""
    placements = [{"row": row, "column": column + n, "tile": tile} for n, tile in enumerate(word)]
    return {"action": {"type": "place", "placements": placements}}


def placing_of(move):
    """The body of a try that makes a reviewed move."""
    play = move["play"]
    placements = [
        {
            "row": play["row"] + offset * play["down"],
            "column": play["column"] + offset * (not play["down"]),
            "tile": tile,
        }
        for offset, tile in enumerate(play["tiles"])
        if tile != "."
    ]
    return {"action": {"type": "place", "placements": placements}}


def upload_body(record, **more):
    data = record.encode() if isinstance(record, str) else record
    return {"data": base64.b64encode(data).decode()} | more


def upload(player, record=SHORT_GAME, **more):
    """The path of its review."""
    return "/api/reviews/u/" + player.ask("POST", "/api/uploads", upload_body(record, **more))["id"]


def daily_path(language="en"):
    return f"/api/puzzles/daily/{language}/{datetime.now(UTC).date()}"


@contextmanager
def open_stream(player, path, request=None, server=None):
    url = f"ws://127.0.0.1:{(server or player.server).port}{path}"
    headers = {"Cookie": player.cookie}
    with connect(url, additional_headers=headers, proxy=None, open_timeout=PATIENCE) as socket:
        if request is not None:
            socket.send(json.dumps(request))
        yield socket


def message_on(socket):
    deadline = time.monotonic() + PATIENCE
    while "alive" in (message := json.loads(socket.recv(deadline - time.monotonic()))):
        pass
    return message


def follow(player, path, request=None, server=None):
    """All the news, and the code of the refusal that ended it, if any."""
    news = []
    with open_stream(player, path, request, server) as socket:
        while "news" in (message := message_on(socket)):
            news.append(message["news"])
    return news, message["problem"] and message["problem"]["code"]


def leave(page, student):
    page.socket.close()
    wait_for(lambda: student.http.get("/api/uploads").is_success, "the study pages to open")


def facing_a_play(ann, bo, make):
    """The player who can challenge it, now alone at the table; their page; and its word."""
    pages = seat_all([ann, bo], options={"validation": "turn"})
    mover, other = mover_first(pages)
    mover.act(**make(mover.view))
    student = (ann, bo)[pages.index(other)]
    leave(mover, student)
    return student, other, other.refresh()["view"]["open_play"]["words"][0]
