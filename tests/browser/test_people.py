"""Accounts, the lobby, chat and ratings."""

import json
import re

from playwright.sync_api import expect

from tests.browser.scrabble_table import confirm, play_best, play_by_box, start, view_of
from tests.browser.visiting import announced, ask, button, check_screen, open_table, table_of

MARKUP = "<img src=x onerror=a()>"
PASSWORD = "correct horse"


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def fill_in(form, name, password=PASSWORD):
    form.get_by_label("Your name").fill(name)
    form.get_by_label("Password", exact=True).fill(password)
    form.get_by_label("Password", exact=True).press("Enter")


def play_the_computer(page, game):
    region(page, game).get_by_role("button", name="Play the computer").click()
    expect(page.locator(".table-game")).to_be_visible()
    page.get_by_role("link", name="Tilehouse home").click()


def shows_as_text(page, within):
    expect(within.get_by_text(MARKUP).first).to_be_visible()
    expect(page.locator("img[src=x]")).to_have_count(0)


def say(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")


def heard(page):
    return page.get_by_role("list", name="Messages").get_by_role("listitem")


def test_a_guest_becomes_an_account_and_signs_in_elsewhere(visit):
    laptop = visit()
    play_the_computer(laptop, "Scrabble")
    laptop.get_by_role("link", name="Sign in").click()
    form = region(laptop, "Create an account")
    fill_in(form, "Ann", "short")
    expect(form.get_by_role("alert")).to_have_text("A password has 8 to 200 characters.")
    check_screen(laptop, "account-guest")
    fill_in(form, "Ann")
    expect(laptop.get_by_role("heading", name="Your account")).to_be_focused()
    check_screen(laptop, "account")

    phone = visit(phone=True)
    play_the_computer(phone, "Dabble")
    phone.goto("/account")
    form = region(phone, "Sign in")
    fill_in(form, "ann", "a wrong guess")
    expect(form.get_by_role("alert")).to_have_text("The name or the password is wrong.")
    check_screen(phone, "account-guest")
    fill_in(form, "ann")
    expect(phone.get_by_role("dialog")).to_contain_text("as the guest “Guest”, and left: 1 game.")
    check_screen(phone, "account-bring")
    button(phone, "Bring them along").tap()
    expect(phone.locator(".my-game")).to_have_count(2)
    phone.get_by_role("link", name="Scrabble with Casual bot").tap()
    expect(phone.locator("button.rack-slot")).to_have_count(7)

    laptop.get_by_label("Current password").fill("a wrong guess")
    laptop.get_by_label("New password").fill("battery staple")
    button(laptop, "Change it").click()
    expect(laptop.get_by_role("alert")).to_have_text("The password is wrong.")
    laptop.get_by_label("Current password").fill(PASSWORD)
    button(laptop, "Change it").click()
    told = phone.get_by_role("dialog", name="You have been signed out")
    expect(told).to_be_visible()
    expect(phone.locator("button.rack-slot")).to_have_count(0)
    phone.reload()
    expect(told).to_be_visible()
    check_screen(phone, "signed-out")
    button(told, "Sign in").tap()
    fill_in(region(phone, "Sign in"), "Ann", "battery staple")
    expect(phone.locator("button.rack-slot")).to_have_count(7)

    button(phone, "Settings").tap()
    phone.get_by_label("Your name").fill("Annie")
    button(phone, "Save").tap()
    expect(phone.get_by_text("You will sign in as “Annie”")).to_be_visible()
    check_screen(phone, "rename")
    assert ask(phone, "GET", "/api/me")["user"]["name"] == "Ann"
    button(phone, "Change my name").tap()
    expect(announced(phone)).to_contain_text("You now sign in as “Annie”.")

    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download my data").click()
    assert len(json.loads(download.value.path().read_text())["games"]) == 2
    button(laptop, "Sign out").click()
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Pull up a chair.")
    expect(laptop.locator(".my-game, dialog")).to_have_count(0)

    laptop.get_by_role("link", name="Sign in").click()
    fill_in(region(laptop, "Sign in"), "Annie", "battery staple")
    laptop.get_by_role("link", name="Account", exact=True).click()
    button(laptop, "Delete my data").click()
    laptop.get_by_role("dialog").get_by_label("Password").fill("battery staple")
    check_screen(laptop, "account-delete")
    button(laptop, "Delete everything").click()
    expect(announced(laptop)).to_contain_text("Your data has been deleted.")
    assert ask(laptop, "GET", "/api/me") == {"user": None}


def test_a_name_typed_at_a_table_is_the_one_that_sits_down(visit):
    ask(visit(None), "POST", "/api/account", {"name": "Cora", "password": PASSWORD})
    host, guest = visit(None, name="Dee"), visit(None, name="Guest", phone=True, locale="es")
    open_table(host, "scrabble", ["me", "open"])
    guest.goto(host.url)
    guest.locator(".waiting .button-primary").tap()
    box, dialog = guest.get_by_role("textbox"), guest.get_by_role("dialog")
    for name, cause in (
        ("\u3164", "algún carácter visible"),
        ("a\u202eb", "U+202E"),
        ("x" * 25, "de 1 a 24 caracteres"),
        ("Bot Experto", "a un bot"),
        ("\u0421ora", "la cuenta «Cora»"),
    ):
        box.fill(name)
        box.press("Enter")
        expect(dialog).to_contain_text(cause)
    check_screen(guest, "name-refused")

    held = []
    guest.route("**/api/me", lambda route: held.append(route))
    box.fill("dee")
    with guest.expect_request("**/api/me"):
        box.press("Enter")
    box.press("Enter")
    expect(button(guest, "Continuar")).to_be_disabled()
    held.pop().abort()
    expect(button(guest, "Continuar")).to_be_enabled()
    assert not held
    guest.unroute("**/api/me")
    box.press("Enter")
    expect(host.locator(".waiting-seat b")).to_have_text(["Dee", "dee (2)"])

    button(host, "Chat").click()
    host.route("**/chat", lambda route: route.abort())
    say(host, "Hello")
    expect(host.locator(".chat .field-error")).to_be_visible()
    host.keyboard.press("Escape")
    host.unroute("**/chat")
    button(host, "Chat").click()
    host.keyboard.press("Enter")
    expect(heard(host)).to_have_text(["Dee Hello"])


def test_two_strangers_are_paired_watched_and_rated(visit):
    ann, ben = visit(phone=True), visit("/lobby", name="Ben")
    region(ann, "Scrabble").get_by_role("link", name="Find an opponent").tap()
    button(ann, "15 min each").tap()
    ann.get_by_label("Your name").fill(MARKUP)
    ann.keyboard.press("Enter")
    expect(ann.get_by_role("dialog", name="Looking for an opponent")).to_be_visible()
    check_screen(ann, "seeking")
    button(ben, "15 min each 1 waiting").click()
    for page in (ann, ben):
        expect(page.locator("button.rack-slot")).to_have_count(7)
    assert ann.url == ben.url

    fan, frames = visit("/lobby"), []
    fan.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    shows_as_text(fan, region(fan, "Games to watch"))
    check_screen(fan, "lobby")
    region(fan, "Games to watch").get_by_role("link").click()
    expect(fan.get_by_text("Watching", exact=True)).to_be_visible()
    mover, other = (ann, ben) if view_of(ann)["turn"] == table_of(ann)["you"] else (ben, ann)
    play_best(mover, play_by_box)
    expect(fan.locator(".history-line")).to_have_count(1)
    views = [message["table"]["view"] for message in map(json.loads, frames) if "table" in message]
    assert [len(view["history"]) for view in (views[0], views[-1])] == [0, 1]
    assert set(re.findall(r'"(?:racks?|drawn|bag)":(\[.*?\])', "".join(frames))) == {"[]"}
    for view in views:
        # The unseen tiles are all that are not on the board, and so tell nothing of a rack.
        assert len(view["unseen"]["tiles"]) == 100 - sum(map(bool, view["squares"]))

    expect(other.locator(".history-line")).to_have_count(1)
    confirm(other, "Resign")
    expect(announced(mover)).to_contain_text("Your rating is now 1579 (+79).")
    ratings = ann.get_by_role("list", name="New ratings")
    expect(ratings).to_contain_text("1421 −79")
    shows_as_text(ann, ratings)
    review = ann.get_by_role("link", name="Review game")
    expect(review).to_have_attribute("href", f"/review/t/{table_of(ann)['id']}")
    check_screen(ann, "rated-end")

    word = view_of(mover)["history"][0]["words"][0].upper()
    fan.goto("/leaderboard")
    expect(fan.locator("tbody tr")).to_contain_text(["1579?", "1421?"])
    shows_as_text(fan, fan.get_by_role("table"))
    check_screen(fan, "leaderboard")
    fan.locator("tbody a").first.click()
    expect(region(fan, "Best plays").get_by_role("img")).to_have_accessible_name(word)
    expect(region(fan, "History")).to_contain_text("Rating +79")
    expect(fan.get_by_text("From 1500 to 1579 in one rated game.")).to_be_visible()
    shows_as_text(fan, fan.locator("main"))
    check_screen(fan, "profile")
    fan.get_by_label("Dabble", exact=True).check()
    expect(region(fan, "History")).to_contain_text("No public games yet.")
    expect(fan.get_by_label("Dabble", exact=True)).to_be_focused()
    ratings.get_by_role("link", name=MARKUP).tap()
    expect(ann.get_by_role("heading", level=1)).to_have_text(MARKUP)
    check_screen(ann, "profile")


def test_the_computer_is_offered_while_nobody_comes(visit):
    page = visit("/lobby", name="Ann", phone=True)
    button(page, "3 min a round").tap()
    button(page, "Play the computer instead").tap()
    expect(page.locator(".table-game")).to_be_visible()
    table = table_of(page)
    assert (table["options"]["seconds"], table["seats"][1]["kind"]) == (180, "bot")
    assert not any(pool["waiting"] for pool in ask(page, "GET", "/api/lobby")["pools"])


def test_a_table_that_is_opened_from_the_lobby_is_found_there(visit):
    host = visit("/lobby", name="Ann")
    host.get_by_role("link", name="Open a Dabble table").click()
    expect(host.get_by_label("Rated")).to_be_checked()
    host.get_by_label("Handicaps").check()
    host.get_by_label("Hints").first.check()
    expect(host.get_by_text("is not rated")).to_be_visible()
    host.get_by_label("Handicaps").uncheck()
    button(host, "Open the table").click()
    guest = visit("/lobby", name="Ben", phone=True)
    line = region(guest, "Open tables").get_by_role("link", name="Ann")
    expect(line).to_contain_text(
        "Dabble · 1 min a round · English, with slang and apostrophes · No challenges · Rated"
    )
    check_screen(guest, "lobby")
    line.tap()
    button(guest, "Take a seat").tap()
    expect(announced(host)).to_contain_text("Ben has sat down.")
    expect(host).to_have_title(re.compile("Ready to start"))
    button(host, "Remove Ben from the table").click()
    expect(button(guest, "Take a seat")).to_be_visible()
    expect(announced(host)).to_contain_text("Ben has left the table.")


def test_chat_stays_text_can_be_muted_and_keeps_spectators_out_of_the_game(visit, server):
    ann, ben = visit(None, name="Ann", phone=True), visit(None, name=MARKUP)
    start(server, ann, ben, holds="CAT")
    fan = visit(ann.url)
    button(fan, "Chat").click()
    say(fan, "Play CAT")
    fan.get_by_label("Your name").fill("Fan")
    fan.keyboard.press("Enter")
    expect(heard(fan)).to_have_text(["Fan Spectator Play CAT"])

    button(ben, "Chat").click()
    say(ben, MARKUP)
    expect(announced(ann)).to_contain_text(f"{MARKUP}: {MARKUP}")
    button(ann, "Chat: 1 new").tap()
    ann.keyboard.type("a cat\n")
    expect(heard(ann)).to_have_text([f"{MARKUP} {MARKUP}", "Ann a cat"])
    expect(ann.locator(".square-laid, img[src=x]")).to_have_count(0)
    check_screen(ann, "chat")
    check_screen(fan, "chat")

    button(ann, f"Mute {MARKUP}").tap()
    ann.reload()
    say(ben, "nonsense")
    expect(heard(fan)).to_have_count(4)
    button(ann, "Chat").tap()
    expect(heard(ann)).to_have_text(["Ann a cat"])
    button(ann, f"Mute {MARKUP}").tap()
    expect(heard(ann)).to_have_count(3)
    button(ben, "Mute everyone").click()
    expect(heard(ben)).to_have_count(2)
    ben.keyboard.press("Escape")
    expect(button(ben, "Chat")).to_be_focused()

    confirm(ben, "Resign")
    expect(heard(ann).first).to_have_text("Fan Spectator Play CAT")
    ann.get_by_role("link", name="Tilehouse home").tap()
    shows_as_text(ann, ann.locator(".my-games"))


def test_a_phone_shows_the_new_account_and_then_the_link_to_send(visit):
    phone = visit("/account", phone=True)
    fill_in(region(phone, "Create an account"), "Noor")
    expect(phone.get_by_role("heading", name="Your account")).to_be_in_viewport()
    spanish = visit(None, name="Lola", phone=True, locale="es-ES")
    open_table(spanish, "scrabble", ["me", "open"], language="es")
    expect(button(spanish, "Copiar el enlace")).to_be_in_viewport(ratio=1)
