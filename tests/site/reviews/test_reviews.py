"""Reviews of uploaded records and of games played here."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.review.scrabble.games import played
from tests.site.hosting import Server
from tests.site.moves import best_move, mover_first
from tests.site.players import Player, seat_all
from tests.site.studying import (
    SHORT_GAME,
    daily_path,
    follow,
    message_on,
    open_stream,
    placing,
    upload,
    upload_body,
)
from tilehouse.formats.gcg import read_gcg
from tilehouse.site import limits


def depths(player, path):
    return [turn["depth"] for turn in player.ask("GET", path)["review"]["turns"]]


def test_an_upload_is_judged_at_once_and_a_missing_rack_is_marked(ann, player):
    path = upload(ann)
    opened = ann.ask("GET", path)
    first, _, last = opened["review"]["turns"]
    assert (first["verdict"], first["reasons"][0]["kind"]) == ("blunder", "missed_bingo")
    assert (last["verdict"], last["best"]) == ("unknown", [])
    assert (opened["you"], opened["is_own_upload"], opened["missed"]) == (0, True, [0])
    assert ann.refusal("POST", f"{path}/turns/2", placing(7, 8, "S")) == "rack_unknown"

    shared = player().ask("GET", path)
    assert shared["review"] == opened["review"]
    assert (shared["you"], shared["is_own_upload"], shared["missed"]) == (None, False, [])


def test_a_review_deepens_turn_by_turn_and_is_kept(ann):
    path = upload(ann)
    news, problem = follow(ann, f"{path}/deepen")
    assert problem is None
    assert [[turn["number"] for turn in each["turns"]] for each in news] == [
        [0, 1, 2],
        [0],
        [1],
        [],
    ]
    kept = ann.ask("GET", path)["review"]
    assert kept["turns"][:2] == [news[1]["turns"][0], news[2]["turns"][0]]
    assert kept["players"] == news[-1]["players"]
    assert depths(ann, path) == ["deep", "deep", "quick"]


def test_another_try_is_judged_and_not_stored(ann):
    path = upload(ann)
    tried = ann.ask("POST", f"{path}/turns/0", placing(7, 7, "RETAINS"))
    assert (tried["played"]["score"], tried["verdict"]) == (66, "best")
    assert ann.ask("GET", path)["review"]["turns"][0]["played"]["words"] == ["AT"]
    assert ann.refusal("POST", f"{path}/turns/0", placing(7, 7, "TSR")) == "invalid_words"
    assert ann.refusal("POST", f"{path}/turns/0", placing(7, 7, "ZOO")) == "not_on_rack"
    assert ann.refusal("POST", f"{path}/turns/-1", placing(7, 7, "AT")) == "not_found"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_any_encoding_is_read(ann, encoding):
    path = upload(ann, SHORT_GAME.replace("ben Ben", "ben César").encode(encoding))
    assert ann.ask("GET", path)["review"]["players"][1]["name"] == "César"


def test_a_bad_record_gets_its_line_and_the_cause(ann):
    body = upload_body(SHORT_GAME.replace("8F C..", "8Z C.."))
    problem = ann.http.post("/api/uploads", json=body).json()
    assert (problem["code"], problem["facts"]["line"]) == ("off_board", 4)
    assert problem["facts"]["text"] == ">ben: CDEHLOU 8Z C.. +5 5"
    assert problem["message"] == "Line 4: The play runs off the board."
    assert ann.ask("GET", "/api/uploads") == {"uploads": []}


def test_other_bad_uploads_are_refused_by_name(ann, player):
    heading = "#player1 a A\n#player2 b B\n"
    passes = ">a: - +0 0\n>b: - +0 0\n" * limits.RECORD_TURNS
    for code, body in {
        "gcg_no_player": upload_body(b"hello"),
        "game_too_long": upload_body(heading + passes),
        "too_large": upload_body(b"#" * (limits.RECORD_BYTES + 1)),
        "malformed": {"data": "é!"},
        "unknown_word_list": upload_body(SHORT_GAME, words="../words"),
        "words_language": upload_body("#tile-distribution english\n" + SHORT_GAME, words="spanish"),
    }.items():
        assert ann.refusal("POST", "/api/uploads", body) == code
    assert player().refusal("POST", "/api/uploads", upload_body(SHORT_GAME)) == "no_name"
    assert ann.refusal("GET", "/api/reviews/u/no%00such") == "unknown_upload"


def test_a_record_without_turns_has_an_empty_review(ann):
    path = upload(ann, "#player1 a A\n#player2 b B\n")
    assert depths(ann, path) == []
    assert follow(ann, f"{path}/deepen")[1] is None


def test_names_and_notes_stay_text_in_the_record(ann):
    record = SHORT_GAME.replace("ben Ben", "ben <b>\x00Ben\u2028#player3 x")
    path = upload(ann, record + "#note <i>odd</i>\n#note >ben: - +0 5\n")
    response = ann.http.get(f"{path}/record.gcg")
    assert response.headers["content-type"].startswith("text/plain")
    again = read_gcg(response.content)
    assert again.names == ("Ann", "<b> Ben #player3 x")
    assert [entry.note for entry in again.entries] == ["", "", "<i>odd</i>\n>ben: - +0 5"]


def test_an_upload_keeps_its_own_lines_and_its_ending(ann):
    heading = "\n\n#description A resigned.\n#player1 a A\n#player2 b B\n"
    opened = ann.ask("GET", upload(ann, f"{heading}>a: AEGINJOT 8G JOG +22\n"))
    review = opened["review"]
    assert [(each["code"], each["line"]) for each in review["warnings"]] == [("overfull_rack", 6)]
    assert [turn["verdict"] for turn in review["turns"]] == ["unknown"]
    assert (review["winners"], opened["seats"][0]["left"]) == ([1], "resigned")


def test_only_its_owner_changes_or_deletes_an_upload(ann, bo):
    path = upload(ann)
    assert upload(ann) == path
    own = "/api/uploads/" + path.rpartition("/")[2]
    assert bo.refusal("PUT", f"{own}/player", {"player": 1}) == "not_found"
    assert ann.refusal("PUT", f"{own}/player", {"player": 2}) == "not_found"
    assert ann.ask("GET", path)["missed"] == [0]
    assert ann.http.put(f"{own}/player", json={"player": None}).is_success
    assert ann.ask("GET", path)["missed"] == []
    assert ann.ask("POST", "/api/puzzles/missed")["puzzle"] is None

    bo.http.delete(own)
    (listed,) = ann.ask("GET", "/api/uploads")["uploads"]
    assert listed["heading"] == {"title": "", "names": ["Ann", "Ben"], "totals": [10, 5]}
    ann.http.delete(own)
    assert ann.refusal("GET", path) == "unknown_upload"


def test_a_spanish_record_is_judged_in_spanish(ann):
    record = "#player1 a Ana\n#player2 b Bea\n>a: [CH]AEORST 8G TE +4 4\n"
    review = ann.ask("GET", upload(ann, record, words="spanish"))["review"]
    assert (review["language"], review["words_name"]) == ("es", "spanish")
    assert "CH" in review["turns"][0]["best"][0]["play"]["tiles"]


def test_a_table_is_reviewed_once_it_has_finished(ann, bo, player):
    people = [ann, bo, player("Cy")]
    pages = seat_all(people)
    path = f"/api/reviews/t/{pages[0].table['id']}"
    stranger, movers = player(), []
    assert stranger.refusal("GET", path) == "not_finished"
    assert follow(stranger, f"{path}/deepen") == ([], "not_finished")
    for _ in people:
        mover = mover_first(pages)[0]
        movers.append(mover.table["you"])
        mover.act(**best_move(mover.view))
    pages[1].act("resign")
    pages[2].act("resign")

    opened = bo.ask("GET", path)
    assert [seat["seat"] for seat in opened["seats"]] == movers
    left = [None if seat == 0 else "resigned" for seat in movers]
    assert [seat["left"] for seat in opened["seats"]] == left
    assert opened["review"]["players"][opened["you"]]["name"] == "Bo"
    assert [turn["verdict"] for turn in opened["review"]["turns"]] == ["best"] * 3
    assert stranger.refusal("GET", f"/api/reviews/t/{ann.create('dabble')}") == "no_record"


def test_two_processes_share_a_review_and_the_daily_puzzle(server, ann):
    path = upload(ann)
    with Server(server.database) as other, Player(other) as far, ThreadPoolExecutor(2) as both:
        here, there = both.map(lambda at: follow(ann, f"{path}/deepen", server=at), (server, other))
        assert here[0][-1]["players"] == there[0][-1]["players"]
        assert depths(far, path) == ["deep", "deep", "quick"]
        one, two = both.map(lambda who: who.ask("GET", daily_path())["cgp"], (ann, far))
        assert one == two


def test_work_stops_when_its_viewer_leaves(ann, bo):
    path = upload(ann, played(1))
    # More visits than one person may have at once: each one's place is given up in turn.
    for _ in range(limits.ANALYSES_EACH + 1):
        with open_stream(ann, f"{path}/deepen") as socket:
            assert "news" in message_on(socket)
    left_at = depths(ann, path).count("deep")
    assert follow(bo, f"{upload(bo)}/deepen")[1] is None
    assert depths(ann, path).count("deep") == left_at < len(depths(ann, path)) / 2
