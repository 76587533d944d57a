"""The referee's stateless routes."""

from operator import methodcaller
from typing import Annotated

from fastapi import APIRouter, Body, Response
from pydantic_core import to_json

from overens.api.http.problems import documented
from overens.api.judging.queue import RefereeQueue
from overens.api.monitoring import counts
from overens.api.monitoring.metrics import Metrics
from overens.engine.verdicts import Judgement
from overens.matcher import RoundResult
from overens.matcher.requests import MatchRequest, ScoreRequest

__all__ = ["router"]

_MATCH_EXAMPLES = {
    "English": {"question": "What do you need to build a house?", "language": "en", "a": "hammer", "b": "tools"},
    "Polish": {"question": "Z czym kojarzy ci się komputer?", "language": "pl", "a": "monitor", "b": "ekran"},
}
_SCORE_EXAMPLES = {
    "The example from the rules": {
        "question": "What do you associate with a computer?",
        "language": "en",
        "teams": [
            {
                "name": "red",
                "notepads": [
                    {"answers": ["Internet", "Games", "Keyboard", "Mouse", "Monitor"]},
                    {"answers": ["Mouse", "Hard drive", "Browser", "Computer game", "Screen"]},
                ],
            }
        ],
    },
    "A bet and a ruling, in Polish": {
        "question": "Co zabierasz na plażę?",
        "mode": "gamblers",
        "teams": [{"bet": 2, "notepads": [{"answers": ["Ręczniki", "parawan"]}, {"answers": ["recznik", "namiot"]}]}],
        "rulings": [{"a": "parawan", "b": "namiot", "match": True}],
    },
}
_Match = Annotated[MatchRequest, Body(openapi_examples={name: {"value": v} for name, v in _MATCH_EXAMPLES.items()})]
_Score = Annotated[ScoreRequest, Body(openapi_examples={name: {"value": v} for name, v in _SCORE_EXAMPLES.items()})]


def router(queue: RefereeQueue, metrics: Metrics) -> APIRouter:
    routes = APIRouter(tags=["Referee"], responses=documented(408, 413, 422, 429, 503))

    @routes.post("/v1/match", response_model=Judgement)
    async def match(request: _Match) -> Response:
        """Say whether two answers are the same, and why."""
        judgement: Judgement = await queue.ask("match", methodcaller("judge", **dict(request)))
        metrics.count([counts.Call(judgement.verdict)], "match")
        return Response(to_json(judgement), media_type="application/json")

    @routes.post("/v1/score", response_model=RoundResult)
    async def score(request: _Score) -> Response:
        """Pair and score one round, for one team or several."""
        result: RoundResult = await queue.ask("score", methodcaller("score", **dict(request)))
        metrics.count(counts.shown(result.teams), "score")
        return Response(to_json(result), media_type="application/json")

    return routes
