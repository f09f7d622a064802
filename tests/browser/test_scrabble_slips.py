"""Scrabble played badly: offline, tapped twice, left halfway, and with a dialog open."""

import re
import time

from playwright.sync_api import expect

from tests.browser.scrabble_table import (
    caught_up,
    confirm,
    laid,
    play_best,
    play_by_box,
    rack_on_screen,
    slot_of,
    square,
    start,
    type_play,
    view_of,
)
from tests.browser.visiting import button, centre, check_screen, screenshot

FROZEN_CLOCK = True


class Line:
    """A page's sockets, on which what the page sends can be held up."""

    def __init__(self, page):
        self._held = None
        page.route_web_socket("**/api/tables/**", self._connect)

    def hold(self):
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for server, message in held:
            server.send(message)

    def _connect(self, socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: self._carry(server, message))

    def _carry(self, server, message):
        if self._held is None:
            server.send(message)
        else:
            self._held.append((server, message))


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def double_tap(page, target):
    """Two taps on one spot, stamped 100 ms apart however slow the machine is."""
    (x, y), now = centre(target), time.time()
    session = page.context.new_cdp_session(page)
    for at in (now, now + 0.1):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": at}
            session.send("Input.dispatchMouseEvent", {"type": kind, **press})


def test_a_second_tap_does_not_press_what_a_dialog_puts_under_the_finger(visit, server):
    ann, ben = visit(None, name="Ann", phone=True), visit(None, name="Ben")
    start(server, ann, ben, holds="A?")
    # Submit lies behind the picker's Y.
    ann.keyboard.type("a?")
    letter = ann.get_by_role("dialog").get_by_label("Y", exact=True)
    assert overlap(letter, ann.locator(".turn-submit"))
    double_tap(ann, letter)
    expect(ann.locator(".status-doing")).to_have_text("AY for 2 points")

    ann.set_viewport_size({"width": 640, "height": 360})
    double_tap(ann, button(ann, "Skip"))
    expect(ann.get_by_role("dialog", name="Skip your turn?")).to_be_visible()
    assert view_of(ann)["history"] == []


def test_a_play_that_the_opponent_has_just_changed_is_not_sent_unseen(visit, server):
    ann, ben = visit(None, name="Ann"), visit(None, name="Ben")
    start(server, ann, ben, holds="CAT", validation="turn")
    first, second = [tile for tile in rack_on_screen(ben) if tile != "?"][:2]
    square(ben, "H7").dblclick()
    ben.keyboard.type(f"{first}{second}".lower())
    # Ben presses Submit in the instant that it lights up.
    ben.locator(".turn-submit").evaluate(
        """(submit) => new MutationObserver(() => setTimeout(() => submit.click()))
             .observe(submit, { attributeFilter: ["aria-disabled"] })"""
    )
    type_play(ann, "8G CAT")
    expect(ben.locator(".toast")).to_contain_text("The board has just changed.")
    assert (laid(ben), len(view_of(ben)["history"])) == (first, 1)


def test_a_move_on_its_way_is_shown_and_cannot_be_changed(visit, server):
    ann, ben = visit(None, name="Ann", phone=True), visit(None, name="Ben")
    line = Line(ann)
    start(server, ann, ben, holds="PAMIDE")
    line.hold()
    ann.keyboard.type("pa\n")
    expect(ann.locator(".status")).to_contain_text("Sending PA… It cannot be changed now.")
    for name in ("Recall", "Swap", "Skip", "Resign"):
        expect(button(ann, name)).to_be_disabled()
    ann.keyboard.press("Escape")
    square(ann, "H8").tap()
    ann.keyboard.type("amide\n")
    assert laid(ann) == "PA"
    check_screen(ann, "scrabble-sending")
    line.release()
    expect(ann.locator(".status")).to_contain_text("You played PA for 8.")
    assert [turn["words"] for turn in view_of(ann)["history"]] == [["PA"]]

    confirm(ben, "Skip")
    caught_up(ann)
    line.hold()
    button(ann, "Skip").tap()
    ann.get_by_role("dialog").get_by_role("button", name="Skip").tap()
    expect(ann.locator(".status")).to_contain_text("Sending your skip…")
    ann.locator(".bar-home").tap()
    expect(ann.locator(".toast")).to_contain_text("Your move may not have been sent.")


def test_the_blanks_picker_leaves_the_word_in_sight_and_follows_the_game(visit, server):
    ann, ben = visit(None, name="Ann", phone=True), visit(None, name="Ben")
    start(server, ann, ben, holds="CT?")
    picker = ann.get_by_role("dialog")
    for size, row in (((360, 640), 2), ((360, 640), 14), ((640, 360), 8), ((360, 640), 8)):
        ann.set_viewport_size({"width": size[0], "height": size[1]})
        ann.keyboard.press("Escape")
        expect(picker).to_have_count(0)
        ann.keyboard.press("Escape")
        square(ann, f"G{row}").tap()
        ann.keyboard.type("ct?")
        expect(picker).to_be_visible()
        screenshot(ann, f"scrabble-picker-{row}")
        assert not any(overlap(picker, square(ann, f"{column}{row}")) for column in "GHI"), row
    expect(picker).to_contain_text("CT? for 8 points")
    expect(ann.locator(".status-doing")).to_have_text("CT? for 8 points")
    picker.get_by_label("Z", exact=True).tap()
    expect(ann.locator(".status-invalid")).to_contain_text("CTZ")

    confirm(ann, "Skip")
    rack = rack_on_screen(ann)
    slot_of(ann, "?").tap()
    square(ann, "H8").tap()
    expect(picker).to_be_visible()
    caught_up(ben)
    play_best(ben, play_by_box)
    expect(picker).to_have_count(0)
    assert (laid(ann), rack_on_screen(ann)) == ("", rack)


def test_a_hand_is_kept_for_each_game_and_only_the_swapper_sees_a_swap(visit, server):
    ann, ben = visit(None, name="Ann"), visit(None, name="Ben")
    start(server, ann, ben, holds="CAT", validation="turn")
    game, dealt = ann.url, rack_on_screen(ann)
    button(ann, "Sort A–Z").click()
    order = rack_on_screen(ann)
    assert order != dealt

    # The second tap of two finds Shuffle where Recall was.
    ann.keyboard.type("tc")
    twice = "async (it) => { it.click(); await null; it.click(); return it.title }"
    assert button(ann, "Recall").evaluate(twice) == "Shuffle"
    assert rack_on_screen(ann) == order

    # A typed play that was taken back by hand is not sent from the box.
    box = ann.get_by_label("Type a play")
    box.fill("8G CAT")
    button(ann, "Recall").click()
    expect(box).to_have_value("")

    box.fill("8G TCA")
    start(server, ann, bots=["beginner"])
    ann.goto(game)
    expect(ann.locator(".square-laid")).to_have_count(3)
    assert laid(ann) == "TCA"
    ann.locator(".turn-submit").click()
    expect(ben.locator(".history-line")).to_have_count(1)
    confirm(ben, "Challenge")
    expect(ann.locator(".history-struck")).to_be_visible()
    expect(ann.locator(".board .tile")).to_have_count(0)
    assert rack_on_screen(ann) == order

    tile = next(tile for tile in rack_on_screen(ben) if tile != "?")
    ben.keyboard.press("2")
    expect(ben.get_by_role("dialog")).to_be_visible()
    ben.keyboard.type(f"{tile.lower()}\n")
    expect(ann.locator(".history-line").first).to_contain_text("Swapped 1 tile")
    ben.reload()
    expect(ben.locator(".history-line .tile-word")).to_have_accessible_name(tile)
    expect(ann.locator(".history-line .tile-word")).to_have_count(0)
    check_screen(ben, "scrabble-swapped")


def test_a_dialog_hides_neither_a_turn_nor_a_pause(visit, server):
    ann, ben = visit(None, name="Ann"), visit(None, name="Ben", phone=True)
    start(server, ann, ben, holds="CAT")
    button(ben, "How to play").tap()
    type_play(ann, "8G CAT")
    expect(ben.get_by_role("dialog").locator(".toast")).to_have_text(
        "Ann played CAT for 10. Your turn."
    )
    ben.keyboard.press("Escape")

    button(ben, "This table").tap()
    ben.get_by_role("dialog").get_by_role("button", name=re.compile("pause", re.I)).tap()
    button(ben, "Swap").tap()
    expect(ben.get_by_role("dialog")).to_be_visible()
    ann.locator(".table-proposal .button-primary").click()
    expect(ben.locator("dialog")).to_have_count(0)
    button(ben, "Resign").tap()
    ben.get_by_role("dialog").get_by_role("button", name="Resign").tap()
    expect(ann.get_by_role("heading", name="You win!")).to_be_visible()
