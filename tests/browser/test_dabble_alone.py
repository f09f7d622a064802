"""The daily rack, practice with hints, and the review of a game of Dabble."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.visiting import (
    announced,
    ask,
    button,
    check_screen,
    fits_without_scrolling,
    open_table,
    table_of,
)
from tilehouse.bots.dabble.solutions import closest_solution
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.store import load_words


def five_words(rack, language="en"):
    words = load_words(game="dabble", language=language)
    way = closest_solution(rack, [], shipped_tile_set("dabble", language), words)
    assert way.complete
    return [word.tiles for word in way.words]


def type_words(page, words):
    """`?` before a letter asks for a blank."""
    box = page.locator(".dabble-rack input")
    for word in words:
        box.press_sequentially("".join("?" * tile.islower() + tile for tile in word) + " ")


def expect_words(page, count):
    expect(page.locator(".step-mark:not(.step-mark-bad)")).to_have_count(count)


def zone_at_noon():
    """Far from midnight, when the page would move on to the next rack."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+}"


def start_daily(page, label):
    with page.expect_response(lambda response: response.request.method == "POST") as answer:
        button(page, label).click()
    return answer.value.json()["hand"]["rack"]


def test_the_daily_rack_is_solved_on_a_phone_and_its_result_shows_no_letters(visit):
    page = visit(
        phone=True, timezone_id=zone_at_noon(), permissions=["clipboard-read", "clipboard-write"]
    )
    page.get_by_role("link", name="Daily rack").tap()
    expect(button(page, "Turn the tiles over")).to_be_visible()
    check_screen(page, "daily-new")
    words = five_words(start_daily(page, "Turn the tiles over"))
    type_words(page, words[:3])
    expect_words(page, 3)
    page.reload()
    expect_words(page, 3)
    button(page, "Hint").tap()
    expect(page.locator(".rack-note")).to_contain_text("A word of 6 starts with")
    check_screen(page, "daily-playing")
    assert fits_without_scrolling(page)

    for _ in range(3):
        button(page, "Hint").tap()
        # Or the next tap would count as half of a double one.
        page.wait_for_timeout(350)
    type_words(page, words[3:4])
    # With no Space after it, the last word is still laid before anything can be given up.
    page.locator(".dabble-rack input").press_sequentially("".join(words[4]))
    button(page, "Give up").tap()
    expect(page.get_by_role("heading", name="Solved in")).to_be_focused()
    check_screen(page, "daily-solved")
    button(page, "Copy result").tap()
    expect(page.get_by_text("Copied").first).to_be_visible()
    _title, *rows, figures, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert rows == ["🟩" * length for length in range(2, 7)]
    assert re.fullmatch(r"\d+:\d\d · One hint · streak 1", figures)
    assert link.endswith("/dabble/daily?words=en")


def test_giving_up_the_spanish_daily_rack_shows_a_solution(visit):
    page = visit("/dabble/daily", locale="es-ES", timezone_id=zone_at_noon())
    words = five_words(start_daily(page, "Dar la vuelta a las fichas"), "es")
    page.context.set_offline(True)
    type_words(page, words[:1])
    expect(page.locator(".toast")).to_contain_text("Tus filas se guardan")
    page.context.set_offline(False)
    expect_words(page, 1)
    button(page, "Rendirse").click()
    page.get_by_role("dialog").get_by_role("button", name="Rendirse").click()
    expect(page.locator(".one-way .word-button")).to_have_count(5)
    expect(page.locator(".daily-result")).to_contain_text("1 de 5 palabras")
    check_screen(page, "daily-given-up")
    page.get_by_text("English").click()
    page.reload()
    expect(button(page, "Dar la vuelta a las fichas")).to_be_visible()


def reach(server, page, phase):
    while table_of(page)["view"]["phase"] != phase:
        server.advance(3)
    expect(page.locator(f".dabble[data-phase={phase}]")).to_be_visible()
    return table_of(page)["view"]


def test_practice_gives_hints_by_degrees_and_a_solution_on_giving_up(visit, server):
    page = visit(phone=True)
    button(page, "Practise").tap()
    page.wait_for_url("**/t/*")
    reach(server, page, "arrange")
    note = page.locator(".rack-note")
    for grade in ("A word of 6 starts with", "Make a word of 6 from", "Try "):
        button(page, "Hint").dblclick(delay=60)
        expect(note).to_contain_text(grade)
        page.wait_for_timeout(350)
    type_words(page, [re.search(r"Try (\S+)\.", note.inner_text())[1]])
    expect_words(page, 1)
    button(page, "Done").tap()
    button(page, "Show a solution").tap()
    expect(page.locator(".one-way .word-button")).to_have_count(5)


def test_a_game_is_reviewed_round_by_round_and_a_rack_is_tried_again(visit, server):
    page = visit(None, name="Ann")
    open_table(page, "dabble", ["me", "expert"], seconds=None)
    button(page, "I’m ready").click()
    words = five_words(reach(server, page, "arrange")["hand"]["rack"])
    type_words(page, words[:3])
    expect_words(page, 3)
    button(page, "Done").click()
    while not table_of(page)["view"]["race"]:
        server.advance(3)
    if table_of(page)["status"] == "running":
        button(page, "Resign").click()
        page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    page.get_by_role("link", name="Review game").click()

    expect(page.get_by_role("heading", name="Round 1: Five words were there")).to_be_visible()
    expect(announced(page)).to_contain_text("Ann’s game. Solvable racks solved: 0 of")
    expect(page.get_by_text("Ann made 3 words, and everyday words would")).to_be_visible()
    expect(page.locator(".one-way").get_by_text("Yours")).to_have_count(3)
    check_screen(page, "dabble-review")
    page.set_viewport_size({"width": 360, "height": 640})
    check_screen(page, "dabble-review")

    button(page, "Try this rack again").click()
    type_words(page, words)
    expect(page.locator(".rack-note")).to_have_text("Five words! You found them.")
    check_screen(page, "dabble-retry")
    button(page, "Back to the review").click()
    expect(page.get_by_role("heading", name="Round 1:")).to_be_focused()
    button(page, "Try this rack again").click()
    expect(page.get_by_role("heading", name="Round 1 again")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Round 1:")).to_be_focused()
    shared = visit(page.url)
    expect(shared.locator(".one-way")).to_contain_text("Ann’s tiles could have made")
    expect(shared.locator(".one-way")).not_to_contain_text("Your")
    page.locator(".choice label").nth(1).click()
    expect(page.get_by_role("heading", name=re.compile("Expert.*’s game"))).to_be_visible()


def test_a_running_game_has_no_review(visit):
    page = visit(None, name="Ann")
    body = {"game": "dabble", "seats": ["me", "keen"], "options": {}}
    page.goto(f"/dabble/review/{ask(page, 'POST', '/api/tables', body)['id']}")
    expect(page.get_by_role("alert")).to_have_text("A game can be reviewed once it is over.")
    page.route("**/api/tables/*", lambda route: route.abort())
    page.reload()
    expect(button(page, "Try again")).to_be_visible()
    check_screen(page, "dabble-review-offline")
