"""Joins the referee, the rooms and the routes into one ASGI application."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from overens.api import docs, problems
from overens.api.bench import Bench
from overens.api.bodies import BodyMiddleware
from overens.api.rooms import chores
from overens.api.rooms.ledger import Clock
from overens.api.rooms.notifier import Notifier, PollingNotifier
from overens.api.rooms.service import Rooms
from overens.api.routes import games, live
from overens.api.routes import referee as referee_routes
from overens.api.settings import Settings
from overens.api.store import Store
from overens.api.web import routes as pages
from overens.matcher import Referee

__all__ = ["create_app"]


def _now_ms() -> int:
    return time.time_ns() // 1_000_000


def create_app(
    settings: Settings | None = None,
    *,
    referee: Referee | None = None,
    store: Store | None = None,
    notifier: Notifier | None = None,
    clock: Clock = _now_ms,
) -> FastAPI:
    """Whatever is not handed in is made from the settings, and a fault in them is raised here, not mid-game."""
    settings = settings or Settings()
    store = store or Store(settings.database)
    bench = Bench(referee or Referee(concepts=settings.concepts, model=settings.model), settings.referee_threads)
    rooms = Rooms(store, notifier or PollingNotifier(store, settings.tick_seconds), bench, settings, clock)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with chores.running(rooms, settings):
            yield
        store.close()

    app = FastAPI(
        title="Absolut överens",
        summary="A referee that says whether two short answers match, in Polish and English, and the games around it.",
        version="1",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.add_middleware(BodyMiddleware, limit=settings.max_body_bytes)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.cors_origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
    )
    problems.install(app)
    docs.install(app)
    app.include_router(referee_routes.router(bench))
    app.include_router(games.router(rooms))
    app.include_router(live.router(rooms))
    pages.install(app, settings.public_url)
    return app
