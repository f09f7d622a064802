import asyncio

import httpx
import pytest
from fastapi import FastAPI

from tilehouse.site.http import problems, static

SCRIPT = "console.log('hello');" * 100


@pytest.fixture
def get(tmp_path, monkeypatch):
    (tmp_path / "client" / "assets").mkdir(parents=True)
    (tmp_path / "client" / "index.html").write_text("<!doctype html>")
    (tmp_path / "client" / "assets" / "a.js").write_text(SCRIPT)
    (tmp_path / "secret.txt").write_text("private")
    monkeypatch.setattr(static, "CLIENT", tmp_path / "client")
    app = FastAPI()
    static.install(app)
    problems.install(app, {})
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://site")
    return lambda path, **options: asyncio.run(client.get(path, **options))


def test_an_asset_is_compressed_and_kept(get):
    response = get("/assets/a.js")
    assert (response.text, response.headers["content-encoding"]) == (SCRIPT, "gzip")
    assert "immutable" in response.headers["cache-control"]
    assert response.headers["content-type"].startswith("text/javascript")
    plain = get("/assets/a.js", headers={"accept-encoding": "identity"})
    assert "content-encoding" not in plain.headers


@pytest.mark.parametrize("path", ["/", "/t/abc", "/..%2fsecret.txt"])
def test_any_page_is_the_one_page(get, path):
    response = get(path)
    assert (response.text, response.headers["cache-control"]) == ("<!doctype html>", "no-cache")
    assert get(path, headers={"if-none-match": response.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("accept", ["*/*", "text/html"])
@pytest.mark.parametrize("path", ["/assets/old.js", "/api/nothing", "/api", "/favicon.ico"])
def test_a_missing_file_is_not_a_page(get, path, accept):
    response = get(path, headers={"accept": accept})
    assert (response.status_code, response.json()["code"]) == (404, "not_found")
    assert "cache-control" not in response.headers
