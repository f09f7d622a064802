"""Sensible actions, worked out from nothing but the view that a client was sent."""

from functools import cache

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from tilehouse.bots.scrabble.thinking import action_for
from tilehouse.engine.dabble.solver import solver_for
from tilehouse.engine.moves.search import engine_for
from tilehouse.games.dabble.rows import lay
from tilehouse.games.scrabble.view import ScrabbleView
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.store import load_words

_SCRABBLE_VIEW = TypeAdapter(ScrabbleView)


def best_move(view, words=None):
    position = _SCRABBLE_VIEW.validate_python(view).position()
    engine = engine_for(words or load_words().polite(), position.tile_set)
    return to_jsonable_python(action_for(engine.best(position)))


def phony(view):
    """A whole first rack, in the order of the alphabet."""
    tiles = sorted(tile.replace("?", "q") for tile in view["rack"])
    assert "".join(tiles) not in load_words()
    placements = [{"row": 7, "column": 7 + n, "tile": tile} for n, tile in enumerate(tiles)]
    return {"type": "place", "placements": placements}


def best_rows(view, words=5):
    """The shortest few rows of a Dabble solution."""
    hand = view["hand"]
    rows = lay(hand["rack"], _solver().solve(hand["rack"]).rows[:words])
    return {"type": "arrange", "rows": to_jsonable_python(rows), "number": hand["draft_number"] + 1}


def next_action(table, words=None):
    """One that brings either game nearer to its end."""
    view = table["view"]
    if table["game"] == "dabble":
        return _dabble_action(view)
    has_gone_out = view["open_play"] and view["open_play"]["accept_by"] is not None
    return {"type": "accept"} if has_gone_out else best_move(view, words)


def _dabble_action(view):
    """A word at a time. The second seat stops at three, so that the first scores."""
    if view["phase"] != "arrange":
        swap = {"type": "return", "indexes": list(range(20))}
        return swap if view["phase"] == "swap" else {"type": "ready"}
    words = view["hand"]["draft_number"] + 1
    return best_rows(view, words) if words <= (5, 3)[view["seat"]] else {"type": "done"}


def take_turn(page, words=None):
    page.act(**next_action(page.refresh(), words))


def play_out(server, pages, words=None):
    while pages[0].refresh()["status"] == "running":
        page = mover_first(pages)[0]
        if page.table["you"] in page.table["waiting_on"]:
            take_turn(page, words)
        else:
            server.advance(3)


def mover_first(pages):
    return sorted(pages, key=lambda page: page.table["you"] not in page.refresh()["waiting_on"])


def begin_round(server, pages):
    for page in pages:
        page.act("ready")
    pages[0].until(lambda table: table["view"]["phase"] in ("countdown", "arrange"))
    server.advance(3)
    for page in pages:
        page.until(lambda table: table["view"]["phase"] == "arrange")


@cache
def _solver():
    return solver_for(load_words(game="dabble").up_to(35), shipped_tile_set("dabble", "en"))
