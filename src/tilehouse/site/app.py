"""Puts the routes, the guards and the client together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from tilehouse import __version__
from tilehouse.site.accounts import name_routes as me
from tilehouse.site.chat import routes as chat
from tilehouse.site.http import problems, static
from tilehouse.site.http.guards import Guards
from tilehouse.site.site import Site
from tilehouse.site.status import routes as status
from tilehouse.site.study import hint_routes as table_help
from tilehouse.site.tables import qr_routes as qr_codes
from tilehouse.site.tables import routes as tables
from tilehouse.site.tables import socket_routes as socket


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
    app.state.services = {type(each): each for each in vars(site).values()}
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
    later = await asyncio.to_thread(import_module, "tilehouse.site.later")
    # It falls back on the client too, so no other request need come this way.
    scope["app"].router.default = later.router
    await later.router(scope, receive, send)
