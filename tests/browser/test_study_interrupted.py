"""The study pages beside a running game, off the network, and under clumsy fingers."""

import re

from playwright.sync_api import expect

from tests.browser.test_dabble_alone import (
    expect_words,
    five_words,
    start_daily,
    type_words,
    zone_at_noon,
)
from tests.browser.test_study import type_play
from tests.browser.visiting import ask, button, check_screen
from tests.site.players import Player, seat_all
from tests.site.studying import SHORT_GAME, upload_body


def as_player(visit, player, **options):
    page = visit(None, **options)
    cookies = player.http.cookies.items()
    page.context.add_cookies(
        [{"name": n, "value": v, "url": player.server.url} for n, v in cookies]
    )
    return page


def open_upload(page, record=SHORT_GAME, query=""):
    page.goto(f"/review/u/{ask(page, 'POST', '/api/uploads', upload_body(record))['id']}{query}")


def test_closed_pages_lead_to_the_game_and_open_by_themselves(visit, server):
    with Player(server, "Ann") as ann, Player(server, "Bo") as bo:
        daily = as_player(visit, ann, phone=True, timezone_id=zone_at_noon())
        daily.goto("/dabble/daily")
        start = button(daily, "Turn the tiles over")
        expect(start).to_be_visible()
        anns, bos = seat_all([ann, bo], options={"validation": "turn"})
        start.tap()
        words, analysis = daily.context.new_page(), daily.context.new_page()
        words.goto("/words?q=heart")
        rack = "".join(anns.view["rack"])
        analysis.goto(f"/analysis?cgp={'/'.join(['15'] * 15)} {rack}/ 0/0 0")
        for page in (daily, words, analysis):
            link = page.get_by_role("link", name="Back to your game")
            expect(link).to_have_attribute("href", f"/t/{anns.table['id']}")
        check_screen(daily, "daily-closed")

        bos.socket.close()
        expect(start).to_be_visible()
        expect(words.get_by_role("link", name="HEARTH", exact=True)).to_be_visible()
        expect(analysis.get_by_role("alert")).to_contain_text("a game that you are playing")
        anns.act("resign")
        expect(analysis.get_by_role("table")).to_be_visible()


def test_back_leaves_a_second_try_and_not_the_review(visit):
    page = visit("/review", name="Ann", phone=True)
    open_upload(page)
    button(page, "Go through the game").tap()
    button(page, "Next turn").tap()
    turn, retry = page.locator(".review-where"), button(page, "Try this turn again")
    retry.tap()
    expect(page.locator(".try-line")).to_contain_text("Ben played CAT")
    page.go_back()
    expect(turn).to_contain_text("Turn 2 of 3")
    expect(retry).to_be_focused()
    page.go_forward()
    button(page, "Back to the review").evaluate("button => { button.click(); button.click(); }")
    expect(turn).to_contain_text("Turn 2 of 3")
    retry.tap()
    expect(page).to_have_url(re.compile("turn=2&retry"))
    page.reload()
    button(page, "Back to the review").tap()
    expect(turn).to_contain_text("Turn 2 of 3")


def test_a_faulty_record_is_reviewed_with_warnings_and_no_accuracy(visit):
    record = SHORT_GAME.replace("+5 5", "+50 50").replace(">ann: 8F", ">ann: QQSTUVW 8F")
    page = visit("/review", name="Ann", phone=True)
    page.get_by_label("Or paste the record").fill(record)
    page.reload()
    button(page, "Review it").tap()
    warnings = page.locator(".review-warnings")
    expect(warnings).to_contain_text("Ben’s score is written as 50, and should be 5.")
    expect(page.locator(".review-player").last).to_contain_text("Accuracy–")
    expect(page.locator(".review-player").last).to_contain_text("Too few turns")
    check_screen(page, "review-warnings")
    button(warnings, "Turn 3").tap()
    expect(page.locator(".review-why")).to_contain_text("QQSTUVW, which this player cannot have")
    expect(warnings.get_by_role("listitem")).to_have_count(1)
    check_screen(page, "review-warned-turn")
    spanish = visit(page.url.split("?")[0], locale="es-ES")
    expect(spanish.locator(".review-warnings")).to_contain_text("2 avisos sobre el registro")
    page.goto("/review")
    expect(page.get_by_label("Or paste the record")).to_have_value("")


def test_every_game_is_listed_and_a_slow_review_says_why(visit, server):
    with Player(server, "Ann") as ann:
        for _ in range(22):
            (table,) = seat_all([ann], bots=["beginner"])
            table.act("resign")
            table.socket.close()
        page = as_player(visit, ann, phone=True)
    page.goto("/review")
    games = page.locator(".game-links a")
    for shown in (5, 20):
        expect(games).to_have_count(shown)
        button(page, "Show older games").tap()
    expect(games).to_have_count(22)
    expect(button(page, "Show older games")).to_have_count(0)

    page.route("**/api/reviews/**", lambda _route: None)
    page.route(
        "**/api/analysis/load", lambda route: route.fulfill(json={"games": 30, "analyses": 2})
    )
    games.last.tap()
    reasons = "The computer is thinking in 30 games. The engine has 1 other analysis to do."
    expect(page.locator(".loading")).to_contain_text(reasons)
    page.unroute_all(behavior="ignoreErrors")


def test_a_puzzle_counts_a_repeated_hint_or_try_once_and_keeps_its_tiles(visit):
    page = visit(None, name="Ann")
    open_upload(page)
    page.get_by_role("link", name="Practise your missed play").click()
    button(page, "Hint").evaluate("button => { button.click(); button.click(); }")
    expect(page.locator(".puzzle-clues li")).to_have_count(1)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/try?*", lose_the_answer, times=1)
    type_play(page, "8H RAIN")
    expect(page.locator(".try-line")).to_contain_text("cannot be reached")
    for _ in range(2):
        button(page, "Check").click()
        expect(page.locator(".try-line")).to_contain_text("there is better")
    page.reload()
    expect(page.locator(".board .tile")).to_have_count(4)
    puzzle = ask(page, "POST", "/api/puzzles/missed")["puzzle"]
    assert (puzzle["hints"], puzzle["tries"]) == (1, 1)


def test_the_daily_rack_keeps_words_that_are_laid_offline(visit):
    page = visit("/dabble/daily", phone=True, timezone_id=zone_at_noon())
    words = five_words(start_daily(page, "Turn the tiles over"))
    page.route("**/rows", lambda route: route.abort())
    type_words(page, words[:2])
    expect(page.locator(".toast")).to_contain_text("Your rows are kept")
    expect(page.locator(".steps .tile")).to_have_count(5)
    check_screen(page, "daily-offline")
    page.goto("/about")
    page.unroute_all()
    page.goto("/dabble/daily")
    expect_words(page, 2)

    page.context.set_offline(True)
    type_words(page, words[2:])
    expect(page.locator(".rack-note")).to_contain_text("not saved yet")
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Solved in")).to_be_visible()
