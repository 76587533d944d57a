"""Runs the application under uvicorn, in this process or in workers."""

import gc
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI

from overens.api.app import create_app
from overens.api.judging.loading import load_referee, load_second_opinion
from overens.api.monitoring import logs
from overens.api.monitoring.metrics import SHARED_FOLDER
from overens.api.settings import Settings
from overens.api.store import Store

__all__ = ["run", "tuned_app"]

_PING_SECONDS = 10  # a phone that drops off the network is noticed within twice this
_IDLE_SECONDS = 75  # longer than a proxy keeps an idle connection, so that it never sends on one that is closing
_SHUTDOWN_SECONDS = 8


def run(settings: Settings, greet: Callable[[], None]) -> None:
    """A fault in the setup is raised before anything listens or is greeted, and only once however many workers."""
    serve = partial(
        uvicorn.run,
        host=settings.host,
        port=settings.port,
        root_path=settings.root_path,
        workers=settings.workers,
        loop="asyncio",  # uvloop accepts one connection a turn, so on a busy server a draft could wait unseen
        proxy_headers=False,  # the application reads them
        log_config=logs.configuration(settings),
        access_log=False,
        ws_max_size=settings.max_message_bytes,
        ws_per_message_deflate=False,  # views are small, and each socket would hold a compressor
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=60,  # loading the referee takes a while
    )
    if settings.workers == 1:
        app = tuned_app(settings)
        greet()
        serve(app)
        return
    Store(settings.database).close()
    load_second_opinion(settings)
    if settings.concepts or settings.answers or settings.rulings or settings.model:
        load_referee(settings)
    for name, value in settings.model_dump(mode="json", exclude_none=True).items():
        os.environ[f"OVERENS_{name.upper()}"] = value if isinstance(value, str) else json.dumps(value)
    greet()
    with TemporaryDirectory(prefix="overens-metrics-") as folder:
        os.environ[SHARED_FOLDER] = folder
        serve(f"{__name__}:tuned_app", factory=True)


def tuned_app(settings: Settings | None = None) -> FastAPI:
    """The application, in a process that has nothing else to do."""
    app = create_app(settings, apart=True)
    gc.freeze()  # what is loaded by now never becomes garbage, and looking through it stalls every room
    gc.set_threshold(200_000, 2, 5)  # so that a wave of requests comes and goes without being looked through
    sys.setswitchinterval(0.0002)  # a query gives up the interpreter for each row, and waits this long to get it back
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):  # each socket is a file, and the usual allowance is 1,024
            resource.setrlimit(resource.RLIMIT_NOFILE, (65_536 if most == resource.RLIM_INFINITY else most, most))
    return app
