"""What an older browser gets, shown by taking from a new one what the older one lacks."""

from playwright.sync_api import expect

from tests.browser import scrabble_table
from tests.browser.visiting import check_screen

WITHOUT_NEW_METHODS = """
for (const name of ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced"]) {
  delete Array.prototype[name];
}
delete Array.prototype.with;
delete String.prototype.at;
delete Object.hasOwn;
delete window.reportError;
"""


def test_a_browser_without_the_newer_methods_can_play(visit, server):
    page = visit(None, name="Ann")
    page.add_init_script(WITHOUT_NEW_METHODS)
    page.goto("/")
    expect(page.locator("#app h1")).to_be_visible()
    scrabble_table.start(server, page, holds="AT", bots=["beginner"])
    scrabble_table.type_play(page, "8H AT")
    expect(page.locator(".history-line").filter(has_text="8H").first).to_contain_text("AT")


def test_a_browser_that_is_too_old_is_told_so_in_both_languages(visit):
    page = visit(None, phone=True)
    page.add_init_script("delete HTMLDialogElement.prototype.showModal")
    page.goto("/")
    expect(page.get_by_role("heading")).to_have_text(
        [
            "This browser is too old for Tilehouse",
            "Este navegador es demasiado antiguo para Tilehouse",
        ]
    )
    check_screen(page, "too-old")
