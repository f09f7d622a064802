import json
from random import Random

import pytest
from pydantic import TypeAdapter

from benchmarks.server.stock import new_table, scrabble_game
from tilehouse.games.dabble.options import DabbleOptions
from tilehouse.site.tables.changes import play
from tilehouse.site.tables.table import Context
from tilehouse.site.tables.view_text import ViewText
from tilehouse.site.tables.views import table_view
from tilehouse.site.tables.wire import TableView


def dabble_game(seed):
    """Nobody acts, so each wait runs out."""
    tables = [new_table("dabble", DabbleOptions(), seed)]
    for _ in range(6):
        now = play.due_at(tables[-1].but(roll_call_at=None))
        context = Context(now, Random, "here")
        tables.append(play.settle(tables[-1].but(roll_call_at=None), context))
    assert tables[-1].state.race
    return tables


@pytest.mark.parametrize("game", [scrabble_game, dabble_game])
def test_a_view_written_from_kept_parts_is_the_view(game):
    text, plain = ViewText(), TypeAdapter(TableView)
    # A second game stands for a history that was rewritten, as by a challenge.
    for table in (*game(1), *game(2), game(3)[0].but(state=None)):
        for user_id in ("0", "1", None):
            expected = plain.dump_python(table_view(table, user_id), mode="json")
            assert json.loads(text.of(table, user_id)) == expected
