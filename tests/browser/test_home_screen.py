"""The site as an app on a phone's home screen."""

from playwright.sync_api import expect

from tests.browser.visiting import ask, check_screen
from tests.site.hosting import wait_for


def test_the_manifest_names_icons_of_the_sizes_that_it_gives(visit):
    page = visit()
    manifest = ask(page, "GET", page.locator("link[rel=manifest]").get_attribute("href"))
    assert manifest["display"] == "standalone"
    pictures = [icon for icon in manifest["icons"] if icon["type"] == "image/png"]
    assert {icon["sizes"] for icon in pictures} == {"192x192", "512x512"}
    for icon in pictures:
        header = page.request.get(icon["src"]).body()
        assert f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:24])}" == icon["sizes"]


def test_without_its_server_it_says_so_and_comes_back_by_itself(visit, server):
    page = visit(phone=True, locale="es-ES", service_workers="allow")
    is_active = "navigator.serviceWorker.getRegistration().then((found) => !!found?.active)"
    wait_for(lambda: page.evaluate(is_active), "the service worker")
    server.kill()
    try:
        page.goto("/")
        expect(page.get_by_role("heading", name="No hay conexión con Tilehouse")).to_be_visible()
        check_screen(page, "offline")
    finally:
        server.start()
    expect(page.locator("#app main")).to_be_visible()


def test_the_home_page_weighs_under_120_kb(visit):
    page, finished = visit(None), []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto("/", wait_until="networkidle")
    expect(page.locator("#app h1")).to_be_visible()
    sizes = [request.sizes() for request in finished]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{weight / 1000:.0f} kB")
    assert 50_000 < weight < 120_000
