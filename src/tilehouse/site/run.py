"""Runs the site under uvicorn, in one process or several."""

import json
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import uvicorn
from fastapi import FastAPI

from tilehouse.site import collector, limits, logs
from tilehouse.site.app import create_app, open_site
from tilehouse.site.db.database import Database
from tilehouse.site.feature import Services
from tilehouse.site.settings import Settings
from tilehouse.site.status import shared_metrics
from tilehouse.site.tables.rooms import Rooms

_SETTINGS_VARIABLE = "_TILEHOUSE_WORKER_SETTINGS"
_MOST_OPEN_FILES = 65536


def serve(services: Services, listener: socket.socket) -> None:
    """Runs the site until SIGTERM or Ctrl-C, and stores all that it has received by then."""
    # uvicorn raises the signal again after it has drained, and a clean stop should exit with 0.
    signal.signal(signal.SIGTERM, lambda _signal, _frame: sys.exit(0))
    settings = services[Settings]
    options = _options(settings)
    if settings.workers == 1:
        uvicorn.Server(uvicorn.Config(_tuned_app(services), **options)).run([listener])
        return
    services[Database].close()
    listener.close()
    with tempfile.TemporaryDirectory(prefix="tilehouse-metrics-") as folder:
        os.environ[shared_metrics.FOLDER_VARIABLE] = folder
        os.environ[_SETTINGS_VARIABLE] = json.dumps(asdict(settings))
        uvicorn.run(f"{__name__}:worker_app", factory=True, workers=settings.workers, **options)


def worker_app() -> FastAPI:
    shared_metrics.join()
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return _tuned_app(open_site(Settings(**json.loads(os.environ[_SETTINGS_VARIABLE]))))


def _stop_with_parent() -> None:
    """Stops this worker when its parent dies, or it would keep the port from the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def _options(settings: Settings) -> dict[str, Any]:
    return {
        "host": settings.host,
        "port": settings.port,
        "loop": "tilehouse.site.http.transport:GuardedLoop",
        "http": "httptools",
        "ws": "websockets-sansio",
        # A little over the limit gets a refusal that says why. Far over, the socket is closed.
        "ws_max_size": 4 * limits.MESSAGE_BYTES,
        # It would cost about 50 kB a socket, and more time than a move does.
        "ws_per_message_deflate": False,
        # A sleeping tab sends nothing, but still answers these.
        "ws_ping_interval": limits.PING_SECONDS,
        "ws_ping_timeout": limits.PONG_SECONDS,
        "forwarded_allow_ips": settings.trusted_proxies,
        "timeout_graceful_shutdown": 10,
        # Longer than proxies keep an idle connection, so that they are the ones to close it.
        "timeout_keep_alive": 130,
        # A process that is only busy must not be taken for a hung one, and killed.
        "timeout_worker_healthcheck": 30,
        "backlog": 4096,
        "lifespan": "on",
        "server_header": False,
        "access_log": False,
        "log_config": None,
    }


def _tuned_app(services: Services) -> FastAPI:
    logs.configure(services[Settings].log_format)
    app = create_app(services)
    allow_many_sockets()
    # The writer's thread gives up the interpreter at each statement, and must soon have it back.
    sys.setswitchinterval(0.003)
    collector.start(services[Rooms].open)
    return app


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
