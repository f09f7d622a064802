"""The frame around a game: the connection, pausing, calling off and the next game."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.dabble_table import (
    Table,
    keys_for,
    rack_of,
    solve,
    type_words,
    wait_until_stored,
)
from tests.browser.scrabble_table import confirm, start
from tests.browser.visiting import announced, button, check_screen, focus_is_kept, in_view, table_of
from tests.site.hosting import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "site.db", frozen=True) as running:
        yield running


def test_words_typed_while_the_server_is_down_arrive_when_it_is_back(visit, server):
    page = visit(None, name="Ann")
    Table(server, page, solo=True, seconds=None).begin_round()
    first, *rest = solve(rack_of(page)).rows
    type_words(page, [first])
    server.kill()
    expect(page.locator(".table-offline")).to_have_text("No connection. Trying again…")
    page.keyboard.type(keys_for(rest))
    server.start()
    expect(page.locator(".table-offline")).to_have_count(0)
    wait_until_stored(page, [first, *rest])


def test_a_lost_connection_gives_its_cause_and_stays_in_sight(visit, server):
    page = visit(None, name="Ann", phone=True)
    is_full, sockets = False, []

    def admit(socket):
        sockets.append(socket)
        if is_full:
            problem = {"code": "too_many_sockets", "message": "", "facts": {}}
            socket.send(json.dumps({"type": "refused", "id": None, "problem": problem}))
        else:
            socket.connect_to_server()

    page.route_web_socket("**/api/**", admit)
    Table(server, page, solo=True, seconds=None).begin_round()
    is_full = True
    sockets[-1].close(code=1013)
    banner = page.locator(".table-offline")
    expect(banner).to_have_text("Too many pages are open. Close some, or wait.")
    page.keyboard.type("zzzzzz ")
    toast, notice = page.locator(".toast").bounding_box(), banner.bounding_box()
    assert toast["y"] >= notice["y"] + notice["height"]

    page.evaluate("document.dispatchEvent(new Event('freeze'))")
    expect(banner).to_have_count(0)
    page.keyboard.press("0")
    expect(announced(page)).to_contain_text("No word of 2")
    assert "Connected again" not in announced(page).inner_text()
    is_full = False
    page.evaluate("document.dispatchEvent(new Event('resume'))")
    expect(announced(page)).to_contain_text("Connected again")


def test_pausing_and_calling_off_need_both_players(visit, server):
    ann, ben = visit(None, name="Ann", phone=True), visit(None, name="Ben")
    Table(server, ann, ben).begin_round()
    watcher = visit(ann.url, phone=True)
    expect(watcher.get_by_text("Their rows are private")).to_be_visible()
    check_screen(watcher, "dabble-watching")

    button(ann, "This table").tap()
    check_screen(ann, "table-menu")
    assert in_view(button(ann, "Pause"))
    button(ann, "Pause").tap()
    button(ben, "Decline").click()
    expect(button(ann, "Withdraw")).to_have_count(0)
    assert not table_of(ann)["paused"]

    button(ben, "This table").click()
    button(ben, "Pause").click()
    expect(ann.get_by_role("region", name="A request")).to_contain_text("Ben asks to pause.")
    check_screen(ann, "table-proposal")
    button(ann, "Agree").tap()
    expect(ben.get_by_role("heading", name="Paused")).to_be_focused()
    expect(ben.locator(".tray")).to_be_hidden()
    button(ben, "Go on").click()
    button(ann, "Agree").tap()
    expect(ben.locator(".tray")).to_be_visible()
    expect(ben.locator("main:focus-within")).to_be_visible()

    button(ben, "This table").click()
    button(ben, "Call it off").click()
    ben.get_by_role("dialog", name="Call off this game?").get_by_text("Call it off").click()
    button(ann, "Agree").tap()
    for page in (ann, ben, watcher):
        expect(page.get_by_role("heading", level=1)).to_have_text("This game was called off")

    ben.get_by_role("link", name="Play Scrabble together").click()
    expect(ben.get_by_label("Seat 1")).to_have_value("kept 0")
    button(ben, "Invite the others").click()
    button(ann, "See the offer").tap()
    button(ann.get_by_role("dialog", name="The next game of Scrabble"), "Accept").tap()
    for page in (ann, ben):
        expect(page.locator("button.rack-slot")).to_have_count(7)


def test_the_next_game_is_offered_in_the_review_too(visit, server):
    ann, ben = visit(None, name="Ann"), visit(None, name="Ben", phone=True)
    start(server, ann, ben)
    confirm(ann, "Skip")
    confirm(ben, "Resign")
    ben.get_by_role("link", name="Review game").tap()
    expect(ben.locator(".review-player").first).to_contain_text("lost by resigning")
    offer = ben.get_by_role("region", name="A request")

    ann.get_by_role("link", name="Play Dabble together").click()
    button(ann, "Invite the others").click()
    expect(offer).to_contain_text("You are invited to a game of Dabble.")
    expect(announced(ben)).to_contain_text("You are invited to a game of Dabble.")
    check_screen(ben, "review-offer")
    button(offer, "Close").tap()
    expect(offer).to_have_count(0)
    assert focus_is_kept(ben)

    ben.reload()
    button(offer, "See the offer").tap()
    button(offer, "Accept").tap()
    for page in (ann, ben):
        expect(page.locator(".table-game")).to_be_visible()
    assert ben.url == ann.url


def test_the_review_of_a_game_without_moves_leads_back(visit, server):
    ann = visit(None, name="Ann")
    start(server, ann, bots=["casual"])
    confirm(ann, "Resign")
    ann.get_by_role("link", name="Review game").click()
    ann.get_by_role("link", name="Back to the game").click()
    expect(button(ann, "Rematch")).to_be_visible()
