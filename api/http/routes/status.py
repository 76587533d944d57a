"""What a load balancer and a monitor ask."""

from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel

from overens.api.http.problems import documented
from overens.api.monitoring.metrics import Metrics
from overens.api.rooms.service import Rooms

__all__ = ["metrics_router", "router"]


class Health(BaseModel):
    status: Literal["ok"] = "ok"


def router(rooms: Rooms) -> APIRouter:
    routes = APIRouter(tags=["Status"], responses=documented(429))

    @routes.get("/health")
    async def health() -> Health:
        """Answers once the referee is loaded, whatever the state of the database."""
        return Health()

    @routes.get("/ready", responses=documented(503))
    async def ready() -> Health:
        """Answers 200 while the database does too."""
        await rooms.check_database()
        return Health()

    return routes


def metrics_router(figures: Metrics) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    @routes.get("/metrics")
    def metrics() -> Response:
        return Response(figures.render(), media_type=CONTENT_TYPE_LATEST)

    return routes
