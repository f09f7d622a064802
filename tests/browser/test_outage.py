"""The server is down for longer than the clocks have left, and gives the time back."""

from playwright.sync_api import expect

from tests.browser.dabble_table import Table
from tests.browser.scrabble_table import start
from tests.browser.visiting import in_view, screenshot

FROZEN_CLOCK = True
SKIP_FOUR_MINUTES = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 240_000;
}"""


def test_no_page_says_that_time_has_run_out_while_the_server_is_down(visit, server):
    dabble, scrabble = visit(None, name="Ann", phone=True), visit(None, name="Ben", phone=True)
    Table(server, dabble, bots=["beginner"], seconds=60, validation="challenge").begin_round()
    start(server, scrabble, bots=["casual"], clock={"minutes": 3, "overtime_minutes": 5})
    note, box = dabble.locator(".rack-note"), dabble.locator(".word-box input")
    clock = scrabble.get_by_role("timer").first
    box.fill("QQQ")

    server.kill()
    for page in (dabble, scrabble):
        expect(page.locator(".table-offline")).to_be_visible()
        page.evaluate(SKIP_FOUR_MINUTES)
    expect(note).to_contain_text("Waiting for the connection.")
    assert in_view(note)
    expect(clock.get_by_role("img", name="Waiting for the connection")).to_be_visible()
    expect(scrabble.locator(".player-penalty")).to_have_count(0)
    screenshot(dabble, "outage-dabble")
    screenshot(scrabble, "outage-scrabble")

    server.start()
    expect(box).to_be_editable()
    expect(box).to_have_value("QQQ")
    expect(dabble.get_by_text("Time ran out")).to_have_count(0)
    expect(clock).to_contain_text(":")
    expect(scrabble.locator(".player-penalty")).to_have_count(0)
