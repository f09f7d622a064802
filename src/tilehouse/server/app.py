"""Puts the routes, the guards and the client together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from tilehouse import __version__
from tilehouse.server import problems, static
from tilehouse.server.guards import Guards
from tilehouse.server.routes import chat, me, qr_codes, socket, status, table_help, tables
from tilehouse.server.site import Site


def create_app(site: Site) -> FastAPI:

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        await site.start()
        try:
            yield
        finally:
            await site.stop()

    # The pages that would describe the routes load scripts from elsewhere.
    app = FastAPI(
        title="Tilehouse",
        version=__version__,
        lifespan=lifespan,
        openapi_url=None,
        redirect_slashes=False,
    )
    app.state.site = site
    for routes in (socket, me, status, tables, table_help, chat, qr_codes):
        app.include_router(routes.router)
    app.router.default = _serve_the_rest
    problems.install(app)
    app.add_middleware(Guards, public_url=site.settings.public_url)
    return app


async def _serve_the_rest(scope: Scope, receive: Receive, send: Send) -> None:
    """Building the other routes would be a third of a start, and games are waiting to go on."""
    if not scope["path"].startswith("/api/"):
        await static.serve_client(scope, receive, send)
        return
    later = await asyncio.to_thread(import_module, "tilehouse.server.routes.later")
    # It falls back on the client too, so no other request need come this way.
    scope["app"].router.default = later.router
    await later.router(scope, receive, send)
