"""Logs as JSON Lines or plain text. They hold no answer, name, token, room code or address."""

import logging
import math
import sys
import time
import traceback
from typing import Any

from pythonjsonlogger.core import RESERVED_ATTRS
from pythonjsonlogger.json import JsonFormatter

from overens.api.errors import StoreUnavailableError
from overens.api.settings import Settings

__all__ = ["configuration", "outage", "setback"]

_OUTAGE_SECONDS = 5
_log = logging.getLogger("overens")
_outage_logged = -math.inf


def configuration(settings: Settings) -> dict[str, Any]:
    """For `logging.config.dictConfig`."""
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    text = {"()": _TextFormatter, "fmt": "%(asctime)s %(levelname)-7s %(message)s", "datefmt": "%H:%M:%S"}
    json_lines = {
        "()": _JsonFormatter,
        "fmt": ["levelname", "name", "process", "message"],
        "rename_fields": {"levelname": "level", "name": "logger", "process": "pid", "exc_info": "exception"},
        "reserved_attrs": [*RESERVED_ATTRS, "color_message"],  # uvicorn's copy of a message, for terminals
        "timestamp": "time",
    }
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"own": json_lines if as_json else text},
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


class _TextFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        return _trace(ei[1]).strip() if ei[1] else ""


class _JsonFormatter(_TextFormatter, JsonFormatter):
    def process_log_record(self, log_data: dict[str, Any]) -> dict[str, Any]:
        return log_data | {"level": log_data["level"].lower(), "pid": str(log_data["pid"])}


def _trace(error: BaseException) -> str:
    """Where it was raised and its type, but not its message, which may quote an answer."""
    causes = [*getattr(error, "exceptions", ()), *filter(None, [error.__cause__])]
    return "".join([*map(_trace, causes), *traceback.format_tb(error.__traceback__), f"{type(error).__name__}\n"])
