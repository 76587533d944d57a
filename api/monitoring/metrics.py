"""What `/metrics` shows, and the middleware that times each request. No label holds anything that a client typed."""

import logging
import os
import time
from collections.abc import Iterable
from pathlib import Path

import psutil
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from overens.api.monitoring.counts import Call

__all__ = ["SHARED_FOLDER", "MeterMiddleware", "Metrics"]

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # the variable that names where workers pool their figures

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_log = logging.getLogger("overens.access")


class Metrics:
    def __init__(self) -> None:
        own = self._registry = CollectorRegistry()
        ProcessCollector(registry=own)
        self.requests = Histogram(
            "overens_request_seconds", "Time to answer.", ["route", "status"], buckets=_SECONDS, registry=own
        )
        self.problems = Counter("overens_problems", "Requests refused, by the problem's code.", ["code"], registry=own)
        self.referee = Histogram(
            "overens_referee_seconds", "The referee's time on a call.", ["source"], buckets=_SECONDS, registry=own
        )
        self.failures = Counter("overens_referee_failures", "Rounds scored without the referee.", registry=own)
        self.opinions = Counter(
            "overens_second_opinions", "Second opinions sought, by how they ended.", ["outcome"], registry=own
        )
        self.rooms = Counter("overens_rooms_opened", "Rooms opened, rematches aside.", ["game"], registry=own)
        self.sockets = Gauge("overens_sockets", "Open sockets.", multiprocess_mode="livesum", registry=own)
        self.queue = Gauge("overens_referee_queue", "Calls waiting.", multiprocess_mode="livesum", registry=own)
        self._verdicts = Counter("overens_verdicts", "Verdicts shown.", ["source", "verdict"], registry=own)
        self._rulings = Counter(
            "overens_rulings", "Players' rulings, by the referee's verdict.", ["verdict", "ruling"], registry=own
        )

    def count(self, calls: Iterable[Call], source: str = "room") -> None:
        for verdict, accepted in calls:
            if accepted is None:
                self._verdicts.labels(source, verdict).inc()
            else:
                self._rulings.labels(verdict, "accepted" if accepted else "rejected").inc()

    def render(self) -> bytes:
        """The figures of this process, or of all the workers that it is one of."""
        if not (folder := os.environ.get(SHARED_FOLDER)):
            return generate_latest(self._registry)
        for file in Path(folder).glob("gauge_livesum_*.db"):
            if not psutil.pid_exists(worker := int(file.stem.rpartition("_")[2])):
                mark_process_dead(worker)  # type: ignore[no-untyped-call]
        return generate_latest(MultiProcessCollector(None))  # type: ignore[no-untyped-call]


class MeterMiddleware:
    """Names a request by its route and never by its path, which may hold a room's code."""

    def __init__(self, app: ASGIApp, metrics: Metrics, access_log: bool) -> None:
        self._app = app
        self._metrics = metrics
        self._access_log = access_log

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 499  # as nginx counts a client that has left

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except Exception:
            status = 500
            raise
        finally:
            seconds, route = time.perf_counter() - started, getattr(scope.get("route"), "name", None) or "other"
            self._metrics.requests.labels(route, status).observe(seconds)
            if problem := scope.get("overens.problem"):
                self._metrics.problems.labels(problem).inc()
            if self._access_log:
                fields = {"route": route, "status": status, "problem": problem, "ms": round(1000 * seconds, 1)}
                _log.info("%s %d", route, status, extra=fields)
