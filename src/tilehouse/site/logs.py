"""Logs on standard error, as text or as one JSON object a line.

A message is a fixed sentence, and its facts go in `extra`. Requests are not logged, and nothing
that a player wrote is.
"""

import json
import logging
from datetime import UTC, datetime
from traceback import walk_tb
from typing import Any

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


def configure(log_format: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if log_format == "json" else _Text())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("tilehouse").setLevel(logging.INFO)
    # A stranger's junk is no fault of ours, and must not be able to fill the log.
    # uvicorn warns of junk in a request, and logs a message that is not UTF-8 as an error.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)
    handler.addFilter(lambda record: not _is_undecodable_input(record))


def _is_undecodable_input(record: logging.LogRecord) -> bool:
    """Whether the record is of a decoding error that never passed through the site's own code."""
    error = record.exc_info and record.exc_info[1]
    return isinstance(error, UnicodeDecodeError) and not any(
        frame.f_globals.get("__name__", "").startswith("tilehouse.")
        for frame, _line in walk_tb(error.__traceback__)
    )


def _facts(record: logging.LogRecord) -> dict[str, Any]:
    return {name: value for name, value in vars(record).items() if name not in _STANDARD}


class _Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        facts = "".join(f" {name}={value!r}" for name, value in _facts(record).items())
        time = self.formatTime(record, "%H:%M:%S")
        return f"{time} {record.levelname.lower()}: {record.message}{facts}"


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
        } | _facts(record)
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)
