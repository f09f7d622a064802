import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visiting import Visitors
from tests.site.hosting import Server

PATIENCE_MS = int(os.environ.get("TILEHOUSE_TEST_PATIENCE", "60")) * 1000
# The first is Chromium without its windows and toolbars, which is much the quickest.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# Each person gets a window, whose toolbars are web pages that cost more to start than the site.
# This list replaces Playwright's own, so it ends with those of its features that matter here.
UNWANTED = (
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,WebUIReloadButton,SpareRendererForSitePerProcess,"
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,"
    "OptimizationHints,PaintHolding,NetworkTimeServiceQuerying,PreconnectToSearch,"
    "AvoidUnnecessaryBeforeUnloadCheckSync"
)
FLAGS = ["--disable-gpu", "--no-proxy-server", f"--disable-features={UNWANTED}"]


def find_browser(playwright):
    places = [*map(shutil.which, BROWSERS), playwright.chromium.executable_path]
    found = next((place for place in places if place and Path(place).exists()), None)
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("No Chromium or Chrome was found: `playwright install chromium` adds one.")
    return found


# Playwright keeps an event loop running, so it must stop before other modules' tests start theirs.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=find_browser(playwright), args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    """A module may set `FROZEN_CLOCK`. One that needs other settings defines its own server."""
    frozen = getattr(request.module, "FROZEN_CLOCK", False)
    with Server(tmp_path_factory.mktemp("site") / "site.db", frozen=frozen) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """`visit(path, name="Ann", phone=True)` gives a page. Any error in a page fails the test."""
    visitors = Visitors(browser, server, PATIENCE_MS)
    yield visitors.visit
    visitors.leave()
    assert not visitors.errors
