"""Laying tiles on the Scrabble board, in every way and on every size of screen."""

import re

from playwright.sync_api import expect

from tests.browser.scrabble_table import (
    caught_up,
    laid,
    rack_on_screen,
    slot_of,
    square,
    start,
    type_play,
)
from tests.browser.visiting import announced, button, centre, check_screen, check_sizes
from tilehouse.words.store import load_words

FROZEN_CLOCK = True


def drag(page, source, target):
    page.mouse.move(*centre(source))
    page.mouse.down()
    page.mouse.move(*centre(target), steps=2)
    page.mouse.up()


def test_tiles_are_dragged_and_the_rack_keeps_its_order(visit, server):
    page = visit(None, name="Ann")
    start(server, page, bots=["beginner"], holds="?AT")
    drag(page, slot_of(page, "T"), square(page, "H8"))
    drag(page, slot_of(page, "A"), square(page, "I8"))
    expect(page.locator(".status-valid")).to_have_text("TA for 4 points")
    drag(page, square(page, "H8"), square(page, "I8"))
    assert laid(page) == "AT"
    drag(page, slot_of(page, "?"), square(page, "G8"))
    check_screen(page, "scrabble-blank")
    page.get_by_role("dialog").get_by_label("C", exact=True).click()
    expect(page.locator(".status-valid")).to_have_text("CAT for 4 points")
    check_screen(page, "scrabble-laying")
    drag(page, square(page, "G8"), page.locator('[data-slot="0"]'))
    assert (laid(page), rack_on_screen(page)[0]) == ("AT", "?")
    button(page, "Recall").click()

    button(page, "Sort A–Z").click()
    first, *others = rack_on_screen(page)
    assert [first, *others] == sorted([first, *others], key=lambda tile: (tile == "?", tile))
    drag(page, page.locator('[data-slot="0"]'), page.locator('[data-slot="6"]'))
    page.reload()
    expect(page.locator("button.rack-slot")).to_have_count(7)
    assert rack_on_screen(page) == [*others, first]


def test_a_finger_drags_a_tile_that_rides_above_it(visit, server):
    page = visit(None, name="Ann", phone=True)
    start(server, page, bots=["beginner"], holds="A")
    touch = page.context.new_cdp_session(page)
    x, y = centre(square(page, "H8"))
    path = [centre(slot_of(page, "A")), (x, y + 90), (x, y + 36)]
    for kind, (x, y) in zip(("touchStart", "touchMove", "touchMove"), path, strict=True):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    expect(square(page, "H8")).to_have_class(re.compile("square-hover"))
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(square(page, "H8")).to_have_accessible_name("H8, A, not played yet")
    assert page.evaluate("scrollY") == 0


def test_typing_follows_the_arrow_and_a_refusal_names_the_words(visit, server):
    ann, ben = visit(None, name="Ann"), visit(None, name="Ben")
    start(server, ann, ben, holds="CAT?")
    keys, rack = ann.keyboard, rack_on_screen(ann)
    for name in ("typing across", "typing down", "centre star"):
        square(ann, "H8").click()
        expect(square(ann, "H8")).to_have_accessible_name(re.compile(f"{name}$"))
    for key in ("t", "c", "Shift+A", "Enter"):
        keys.press(key)
    expect(ann.locator(".toast")).to_have_text("Not in the word list: TCA.")
    expect(square(ann, "J8")).to_have_accessible_name(re.compile("J8, blank.* A, not played", re.I))
    keys.press("Backspace")
    assert (laid(ann), "?" in rack_on_screen(ann)) == ("TC", True)
    keys.press("Escape")
    assert rack_on_screen(ann) == rack
    expect(announced(ann)).to_contain_text("All tiles taken back")
    expect(square(ann, "H8")).to_be_focused()
    keys.press("Space")
    expect(announced(ann)).to_contain_text(re.compile("All tiles taken back.*typing across"))
    keys.press("Escape")
    ann.evaluate("new Promise((heard) => setTimeout(heard, 200))")
    keys.press("?")
    expect(ann.get_by_role("dialog")).to_be_visible()
    keys.press("q")
    # After a dialog, the region says what is new and nothing that was heard before it.
    expect(announced(ann)).to_contain_text("blank as Q on H8")
    assert "taken back" not in announced(ann).text_content()
    keys.press("6")
    expect(announced(ann).locator("p", has_text="Your tiles")).to_contain_text([", blank."])

    # Ben tries tiles out while he waits. The one whose square is taken comes home.
    first, second = [tile for tile in rack_on_screen(ben) if tile != "?"][:2]
    square(ben, "H7").dblclick()
    ben.keyboard.type(f"{first}{second}".lower())
    ben.keyboard.press("Enter")
    expect(ben.locator(".toast")).to_have_text("It is not your turn yet.")
    type_play(ann, "8G CAt")
    expect(announced(ben)).to_contain_text(
        re.compile(
            r"Ann played CAT for 8\. With blank.* T\. At 8G, across\. Total 8\. Your turn\.", re.I
        )
    )
    assert laid(ben) == first
    expect(ben.locator(".square-marked")).to_have_count(3)
    ben.keyboard.press("Escape")
    square(ben, "H7").dblclick()
    ben.keyboard.type(f"{first}{second}".lower())
    expect(square(ben, "H9")).to_have_accessible_name(f"H9, {second}, not played yet")
    ben.keyboard.press("0")
    expect(announced(ben)).to_contain_text(
        re.compile(r"Ann, 8, 15:00\. Ben, 0, .* 83 tiles in the")
    )


def test_a_word_explains_itself_or_points_to_wiktionary(visit, server):
    words = load_words()
    unexplained = next(
        word
        for word in words
        if len(set(word) & set("AEIORSTNL")) == len(word) == 5 and not words.define(word)
    )
    page = visit(None, name="Ann", phone=True)
    for word, text in (("CAT", re.compile("feline", re.I)), (unexplained, "no definition")):
        start(server, page, bots=["beginner"], holds=word)
        type_play(page, f"8H {word}")
        caught_up(page)
        square(page, "H8").tap()
        dialog = page.get_by_role("dialog", name=word)
        expect(dialog).to_contain_text(text)
        expect(dialog.get_by_role("link")).to_have_attribute(
            "href", re.compile("en.wiktionary.org")
        )
        page.keyboard.press("Escape")
        button(page, f"{word}: what it means").tap()
        expect(dialog).to_contain_text(text)


def test_a_turn_fits_every_screen_without_scrolling(visit, server):
    page = visit(None, name="Ann")
    start(server, page, bots=["beginner"] * 3, holds="CAT", validation="turn", hint_seats=[0])
    page.keyboard.type("cat")
    check_sizes(page, "scrabble", ".board, .rack, .player-clock, .unseen-counts, .stage .button")
