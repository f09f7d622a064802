"""Private: where data and caches live. `TILEHOUSE_HOME` moves both."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

from tilehouse.errors import InputError


def data_folder() -> Path:
    """The folder for what must be kept: the database and imported word lists."""
    home = os.environ.get("TILEHOUSE_HOME")
    return _made(Path(home) if home else platformdirs.user_data_path("tilehouse", appauthor=False))


def cache_folder() -> Path:
    """The folder for what can be built again: compiled word lists."""
    if home := os.environ.get("TILEHOUSE_HOME"):
        return _made(Path(home) / "cache")
    return _made(platformdirs.user_cache_path("tilehouse", appauthor=False))


def expanded(path: Path) -> Path:
    """The path with the home folder in place of ~. An unknown ~name stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - `Path.expanduser` would raise.


def write_whole(path: Path, *parts: bytes | memoryview, durable: bool = False) -> None:
    """Writes a file as `replacing` does, and makes its folder first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, durable=durable) as file:
        file.writelines(parts)


@contextmanager
def replacing(path: Path, *, durable: bool, mode: int = 0o666) -> Iterator[BinaryIO]:
    """A new file, which takes this name once it is whole. Readers see the old one until then."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
    try:
        draft.touch(mode, exist_ok=False)
        with draft.open("wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _made(folder: Path) -> Path:
    folder = expanded(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot use the folder {folder}: {error.strerror}. Set TILEHOUSE_HOME to another."
        ) from error
    return folder


def read_bounded(path: Path, most_bytes: int, what: str) -> bytes:
    """A user's file, of which no more than the limit is ever read. `what` is for the error."""
    try:
        with expanded(path).open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {what} {path}: {error.strerror}.") from error
    if len(data) > most_bytes:
        raise InputError(f"Cannot read {what} {path}: it has more than {most_bytes:,} bytes.")
    return data
