"""A language and a board that are only data files can be reviewed and studied."""

import shutil

from tests.site.hosting import ROOT, Server
from tests.site.moves import play_out
from tests.site.players import Player, seat_all
from tests.site.studying import daily_path, follow, placing_of, upload
from tilehouse.words.store import load_words


def test_a_game_on_a_made_up_board_in_a_made_up_language_is_reviewed(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEHOUSE_HOME", str(shutil.copytree(ROOT / "tests/home", tmp_path / "h")))
    with (
        Server(tmp_path / "site.db") as server,
        Player(server, "Ann") as ann,
        Player(server, "Bo") as bo,
    ):
        pages = seat_all([ann, bo], options={"language": "qaa", "variant": "small"})
        play_out(server, pages, load_words(None, language="qaa"))
        path = f"/api/reviews/t/{pages[0].table['id']}"
        opened = ann.ask("GET", path)
        layout, turns = opened["equipment"]["layout"], opened["review"]["turns"]
        assert (len(layout["rows"]), layout["rack_size"]) == (9, 5)
        assert "unknown" not in {turn["verdict"] for turn in turns}
        plays = [turn for turn in turns if turn["played"]["play"]]

        first = plays[0]
        tried = ann.ask("POST", f"{path}/turns/{first['number']}", placing_of(first["best"][0]))
        assert tried["verdict"] == "best"
        listed = ann.ask("POST", "/api/analysis/plays", {"cgp": first["cgp"]})
        assert listed["equipment"] == opened["equipment"]
        assert listed["listing"]["moves"][0]["equity"] == first["best"][0]["equity"]

        record = ann.http.get(f"{path}/record.gcg").text
        uploaded = ann.ask("GET", upload(ann, record))
        assert uploaded["equipment"] == opened["equipment"]
        assert [t["cgp"] for t in uploaded["review"]["turns"]] == [t["cgp"] for t in turns]

        start = record[: record.index("\n", record.index("\n>") + 1)]
        news, problem = follow(ann, f"{upload(ann, start)}/deepen")
        assert (news[1]["turns"][0]["depth"], problem) == ("deep", None)

        assert ann.refusal("GET", daily_path("xx")) == "malformed"
        no_dabble = daily_path("qaa").replace("puzzles", "dabble")
        assert ann.refusal("GET", no_dabble) == "malformed"
