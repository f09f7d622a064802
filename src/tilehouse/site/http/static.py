"""The built client. Any address that is not a file or the API gets its one page."""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from tilehouse.errors import InputError
from tilehouse.site.http.problems import not_found

CLIENT = Path(__file__).parents[1] / "client"

# On Windows `mimetypes` asks the registry, which can be wrong about these.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True, slots=True)
class _File:
    plain: bytes
    compressed: bytes
    media_type: str
    etag: str


async def serve_client(scope: Scope, receive: Receive, send: Send) -> None:
    """The router's last resort."""
    if scope["type"] != "http":
        await send({"type": "websocket.close"})
        return
    response = await run_in_threadpool(_respond, Request(scope))
    await response(scope, receive, send)


def _respond(request: Request) -> Response:
    name = request.scope["path"].removeprefix("/")
    is_file = name in _names()
    is_page = not name.startswith(("api/", "assets/")) and name not in ("api", "favicon.ico")
    if request.method not in ("GET", "HEAD") or not (is_file or is_page):
        raise not_found()
    if "index.html" not in _names():
        raise InputError("The client has not been built. Run `npm run build` in web/.")
    file = _read(name if is_file else "index.html")
    # An asset's name changes with its content.
    lasting = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    headers = {"cache-control": lasting, "etag": file.etag, "vary": "accept-encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.compressed) < len(
        file.plain
    ):
        headers["content-encoding"] = "gzip"
        return Response(file.compressed, headers=headers, media_type=file.media_type)
    return Response(file.plain, headers=headers, media_type=file.media_type)


@cache
def _names() -> frozenset[str]:
    """A request is matched against these, and so never becomes a path."""
    files = (path for path in CLIENT.rglob("*") if path.is_file())
    return frozenset(path.relative_to(CLIENT).as_posix() for path in files)


@cache
def _read(name: str) -> _File:
    path = CLIENT / name
    data = path.read_bytes()
    media_type = _TYPES.get(path.suffix) or mimetypes.guess_type(name)[0] or "text/plain"
    etag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
    return _File(data, gzip.compress(data, mtime=0), media_type, etag)
