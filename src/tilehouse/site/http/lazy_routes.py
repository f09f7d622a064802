"""Builds each module's routes when a request first needs them.

Building all of them first would delay a restart, while games wait. docs/performance.md has figures.
"""

import asyncio
from collections.abc import Iterable
from importlib import import_module

from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send


class LazyRoutes:
    """Middleware that includes each module's `router` in turn, until the request has a route."""

    def __init__(self, app: ASGIApp, modules: Iterable[str]) -> None:
        self._app, self._waiting, self._lock = app, list(modules), asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        while self._lacks_route(scope):
            name = self._waiting[0]
            async with self._lock:
                if name in self._waiting:
                    module = await asyncio.to_thread(import_module, name)
                    scope["app"].include_router(module.router)
                    self._waiting.remove(name)
        await self._app(scope, receive, send)

    def _lacks_route(self, scope: Scope) -> bool:
        if not (self._waiting and scope.get("path", "").startswith("/api/")):
            return False
        return all(route.matches(scope)[0] != Match.FULL for route in scope["app"].routes)
