"""A table takes any language and variant that the host's data holds."""

import shutil
from pathlib import Path

import pytest

from tests.site.hosting import Server
from tests.site.players import Player, seat_all

MADE_UP = {"language": "qaa", "variant": "small"}


@pytest.fixture
def server(tmp_path, monkeypatch):
    home = shutil.copytree(Path(__file__).parents[2] / "home", tmp_path / "home")
    monkeypatch.setenv("TILEHOUSE_HOME", str(home))
    with Server(tmp_path / "site.db", cold=True) as started:
        yield started


def test_a_made_up_game_is_played_stored_and_played_again_but_not_rated(server):
    with Player(server, "Ann") as ann, Player(server, "Bo") as bo:
        first, _second = seat_all([ann, bo], options=MADE_UP, rated=True)
        assert (first.table["words"], first.table["rated"]) == ("zango", False)
        assert (len(first.view["squares"]), len(first.view["rack"])) == (81, 5)
        first.act("resign")
        path = f"/api/tables/{first.table['id']}"
        assert ann.http.get(f"{path}/record.gcg").is_success
        again = ann.look(ann.ask("POST", f"{path}/rematch")["id"])
        assert again["options"] == first.table["options"]

        for game, options, code in [
            ("scrabble", {"variant": "none"}, "unsupported_board"),
            ("dabble", {"language": "qaa"}, "bad_input"),
            ("scrabble", {"language": "xx"}, "malformed"),
        ]:
            body = {"game": game, "seats": ["me", "open"], "options": options}
            assert ann.refusal("POST", "/api/tables", body) == code
        for daily in ("puzzles/daily/xx", "dabble/daily/xx", "dabble/daily/qaa"):
            assert ann.http.get(f"/api/{daily}/2026-01-01").status_code == 422
