"""Puts the features, the guards and the client together. No other file knows every feature."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module
from typing import Any

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from tilehouse import __version__
from tilehouse.site.accounts import feature as accounts
from tilehouse.site.chat import feature as chat
from tilehouse.site.db.database import Database
from tilehouse.site.db.migrate import open_database
from tilehouse.site.db.secret import Secret
from tilehouse.site.feature import Services
from tilehouse.site.http import problems, static
from tilehouse.site.http.guards import Guards
from tilehouse.site.http.rates import Rates
from tilehouse.site.lobby import feature as lobby
from tilehouse.site.puzzles import feature as puzzles
from tilehouse.site.ratings import feature as ratings
from tilehouse.site.reviews import feature as reviews
from tilehouse.site.settings import Settings
from tilehouse.site.status import feature as status
from tilehouse.site.study import feature as study
from tilehouse.site.tables import feature as tables
from tilehouse.site.words import feature as words
from tilehouse.words.store import load_words
from tilehouse.words.wordlist import WordList

# A feature may import those before it. The contracts in pyproject.toml hold the same order.
FEATURES = [
    module.FEATURE
    for module in (words, accounts, tables, ratings, chat, lobby, study, reviews, puzzles, status)
]


def open_site(settings: Settings, presets: Mapping[Any, Any] | None = None) -> Services:
    """Opens the database, and sets up every feature's services. Nothing runs yet.

    `presets` are services that a feature should use in place of its own, such as a clock.
    """
    # First, so that a mistake in `--words` leaves no new database behind.
    own_words = load_words(settings.words, language=settings.language) if settings.words else None
    database = open_database(settings.database)
    services = Services({WordList: own_words, **(presets or {})})
    services.features = FEATURES
    services.add(settings, database, Secret(database), Rates(database))
    for feature in FEATURES:
        feature.set_up(services)
    return services


@asynccontextmanager
async def running(services: Services) -> AsyncIterator[None]:
    """Starts every feature. At the end it stops them, and closes the database."""
    async with AsyncExitStack() as stack:
        stack.callback(services[Database].close)
        for feature in FEATURES:
            await stack.enter_async_context(feature.running(services))
        yield


def create_app(services: Services) -> FastAPI:
    # The pages that would describe the routes load scripts from elsewhere.
    app = FastAPI(
        title="Tilehouse",
        version=__version__,
        lifespan=lambda _app: running(services),
        openapi_url=None,
        redirect_slashes=False,
    )
    app.state.services = services
    for feature in FEATURES:
        for name in feature.routes:
            app.include_router(import_module(f"tilehouse.site.{feature.name}.{name}").router)
    app.router.default = _serve_the_rest
    problems.install(app)
    app.add_middleware(Guards, public_url=services[Settings].public_url)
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
