"""Logs on standard error, as text or as one JSON object a line.

A message is a fixed sentence, and its facts go in `extra`. Requests are not logged, and nothing
that a player wrote is.
"""

import json
import logging
from datetime import UTC, datetime
from typing import Any

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_JUNK = ("Invalid HTTP request", "Invalid UTF-8 sequence", "Unsupported upgrade")


def configure(log_format: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if log_format == "json" else _Text())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("tilehouse").setLevel(logging.INFO)
    # A stranger's junk is no fault of ours, and must not be able to fill the log.
    logging.getLogger("uvicorn.error").addFilter(lambda line: not str(line.msg).startswith(_JUNK))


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
