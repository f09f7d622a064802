import pytest

from tests.server.players import seat_all
from tests.tables.databases import query


def test_a_stranger_has_no_name_and_can_make_no_table(player):
    stranger = player()
    assert stranger.ask("GET", "/api/me") == {"user": None}
    assert stranger.ask("GET", "/api/tables") == {"tables": []}
    body = {"game": "scrabble", "seats": ["me", "open"], "options": {}}
    assert stranger.refusal("POST", "/api/tables", body) == "no_name"


def test_the_cookie_is_hidden_from_scripts_and_from_the_database(server, player):
    stranger = player()
    cookie = stranger.http.put("/api/me", json={"name": "Ann"}).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert "Secure" not in cookie
    [token] = stranger.http.cookies.values()
    assert token not in str(query(server.database, "SELECT * FROM sessions"))
    assert token not in server.log


def test_behind_https_the_cookie_is_secure(player):
    proxied = {"X-Forwarded-Proto": "https"}
    response = player().http.put("/api/me", json={"name": "Ann"}, headers=proxied)
    assert "Secure" in response.headers["set-cookie"]


def test_a_new_name_keeps_the_person(ann):
    ann.ask("PUT", "/api/me", {"name": "  <b>Añn</b>\n 🎲 "})
    assert ann.ask("GET", "/api/me") == {
        "user": {"id": ann.id, "name": "<b>Añn</b> 🎲", "has_account": False}
    }


@pytest.mark.parametrize("name", ["", "   ", "x" * 25, "a\0b", "\u202eevil", "\u200d"])
def test_a_name_must_be_short_and_visible(ann, name):
    assert ann.refusal("PUT", "/api/me", {"name": name}) == "bad_name"
    assert ann.ask("GET", "/api/me")["user"]["name"] == "Ann"


def test_a_seat_belongs_to_the_cookie_and_not_to_the_name(ann, bo, player):
    table_id = seat_all([ann, bo])[0].table["id"]
    namesake = player("Ann").open(table_id)
    assert namesake.table["you"] is None
    assert namesake.attempt_action("resign") == "not_seated"
    assert ann.open(table_id).table["you"] == 0


def test_a_seat_is_taken_under_the_name_picked_since_the_page_opened(ann, player):
    guest = player("Guest")
    page = guest.open(ann.create())
    guest.ask("PUT", "/api/me", {"name": "Cy"})
    page.send("join")
    assert page.table["seats"][1]["name"] == "Cy"
