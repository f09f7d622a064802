import asyncio
import sys

import httpx
from fastapi import FastAPI

from tilehouse.site.http.lazy_routes import LazyRoutes

MODULE = """
from fastapi import APIRouter
router = APIRouter()
router.add_api_route("/api/{name}", lambda: "{name}")
"""


def test_modules_are_loaded_in_order_as_far_as_a_request_needs(tmp_path, monkeypatch):
    names = ["lazy_first", "lazy_second", "lazy_third"]
    for name in names:
        (tmp_path / f"{name}.py").write_text(MODULE.format(name=name))
    monkeypatch.syspath_prepend(tmp_path)
    app = FastAPI(openapi_url=None)
    app.add_middleware(LazyRoutes, modules=names)
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://site")

    def loaded():
        return [name for name in names if name in sys.modules]

    async def visit():
        assert ((await client.get("/page")).status_code, loaded()) == (404, [])
        answers = await asyncio.gather(*(client.get("/api/lazy_second") for _ in range(5)))
        assert [answer.json() for answer in answers] == ["lazy_second"] * 5
        assert (loaded(), len(app.routes)) == (names[:2], 2)
        assert (await client.post("/api/lazy_third")).status_code == 405
        assert (await client.get("/api/nothing")).status_code == 404

    asyncio.run(visit())
