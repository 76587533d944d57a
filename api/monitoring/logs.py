"""Logs as JSON Lines or plain text. They hold no answer, name, token, room code or address."""

import json
import logging
import math
import sys
import time
import traceback
from datetime import UTC, datetime
from typing import Any

from overens.api.errors import StoreUnavailableError
from overens.api.settings import Settings

__all__ = ["configuration", "outage", "setback"]

_OUTAGE_SECONDS = 5
_log = logging.getLogger("overens")
_outage_logged = -math.inf


def configuration(settings: Settings) -> dict[str, Any]:
    """For `logging.config.dictConfig`."""
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"own": {"()": _Formatter, "as_json": as_json}},
        "filters": {"own": {"()": _NoSocketLines}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "own", "filters": ["own"]}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {name: {"level": settings.log_level.upper()} for name in ("overens", "uvicorn.error")},
    }


def outage(error: StoreUnavailableError) -> None:
    """One line every few seconds, however many requests fail."""
    global _outage_logged
    if time.monotonic() - _outage_logged > _OUTAGE_SECONDS:
        _outage_logged = time.monotonic()
        _log.warning("The database is unavailable: %s", error)


def setback(error: Exception) -> None:
    if isinstance(error, StoreUnavailableError):
        outage(error)
    else:
        _log.error("A background task failed, and will be tried again", exc_info=error)


class _NoSocketLines(logging.Filter):
    """uvicorn logs each socket with its address and path, whether or not its access log is on."""

    def filter(self, record: logging.LogRecord) -> bool:
        return '"WebSocket ' not in str(record.msg) and not str(record.msg).startswith("connection ")


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC)
        trace = _trace(record.exc_info[1]) if record.exc_info and record.exc_info[1] else ""
        message = record.getMessage().strip()
        if not self._as_json:
            return f"{at.astimezone():%H:%M:%S} {record.levelname:7} {message}\n{trace}".strip()
        line = {"time": at.isoformat(timespec="milliseconds"), "level": record.levelname.lower()}
        line |= {"logger": record.name, "pid": str(record.process), "message": message}
        return json.dumps(line | getattr(record, "fields", {}) | ({"exception": trace} if trace else {}))


def _trace(error: BaseException) -> str:
    """Where it was raised and its type, but not its message, which may quote an answer."""
    causes = [*getattr(error, "exceptions", ()), *filter(None, [error.__cause__])]
    return "".join([*map(_trace, causes), *traceback.format_tb(error.__traceback__), f"{type(error).__name__}\n"])
