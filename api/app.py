"""Joins the referee, the rooms and the routes into one ASGI application."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from overens.api.games import Lists
from overens.api.http import docs, problems
from overens.api.http.guards import api_keys
from overens.api.http.guards.gate import GateMiddleware
from overens.api.http.guards.limits import Limits
from overens.api.http.routes import games, live, status
from overens.api.http.routes import referee as referee_routes
from overens.api.judging.loading import load_referee, load_second_opinion, remembering
from overens.api.judging.process import RefereeProcess
from overens.api.judging.queue import RefereeQueue
from overens.api.judging.threads import RefereeThreads
from overens.api.monitoring.metrics import MeterMiddleware, Metrics
from overens.api.rooms.background import Background
from overens.api.rooms.service import Rooms
from overens.api.rooms.transitions import Clock
from overens.api.settings import Settings
from overens.api.store import Store
from overens.api.web import routes as pages
from overens.matcher import AnswerLists, Referee

__all__ = ["create_app"]


def _now_ms() -> int:
    return time.time_ns() // 1_000_000


def create_app(
    settings: Settings | None = None, *, referee: Referee | None = None, clock: Clock = _now_ms, apart: bool = False
) -> FastAPI:
    """Whatever is not handed in is made from the settings, and a fault in them is raised here, not mid-game.

    With `apart`, a referee that is made here runs in a child process, which `multiprocessing` spawns.
    """
    settings = settings or Settings()
    store = Store(settings.database)
    metrics, limits = Metrics(), Limits(settings, clock)
    second_opinion = load_second_opinion(settings, lambda outcome: metrics.opinions.labels(outcome).inc())
    lists: Lists
    if apart and referee is None:
        lists = AnswerLists(settings.answers).lines
        lists("")  # They are read on first use, which would otherwise stop the event loop at the first reveal.
        queue = RefereeQueue(RefereeProcess(settings), metrics, settings, second_opinion)
    else:
        referee = remembering(referee or load_referee(settings), settings, lambda: store)
        lists, queue = referee.likely_answers, RefereeQueue(RefereeThreads(referee), metrics, settings, second_opinion)
    rooms = Rooms(store, queue, metrics, settings, clock, lists)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(store), closing(queue):
            async with Background(rooms, store, settings).running():
                yield

    app = FastAPI(
        title="Absolut överens",
        summary="A referee that says whether two short answers match, in Polish and English, and the games around it.",
        version="1",
        openapi_tags=[{"name": name} for name in ("Referee", "Games", "Status")],
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    # From the innermost to the outermost.
    app.add_middleware(GateMiddleware, limits=limits, settings=settings)
    app.add_middleware(MeterMiddleware, metrics=metrics, access_log=settings.access_log)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.cors_origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
    )
    app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=list(map(str, settings.trusted_proxies)))
    problems.install(app)
    keyed = api_keys.required(settings.api_keys)
    app.include_router(games.router(rooms, limits))  # Routes are tried in order, and most requests are drafts.
    app.include_router(referee_routes.router(queue, metrics), **keyed)
    app.include_router(live.router(rooms, limits, metrics, settings.patience_seconds))
    app.include_router(status.router(rooms))
    app.include_router(status.metrics_router(metrics), **keyed)
    docs.install(app)
    pages.install(app, settings.public_url)
    return app
