"""The referee's stateless routes."""

from typing import Annotated

from fastapi import APIRouter, Body, Response
from pydantic_core import to_json

from overens.api.http.problems import documented
from overens.api.judging.queue import RefereeQueue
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


def router(queue: RefereeQueue) -> APIRouter:
    routes = APIRouter(tags=["Referee"], responses=documented(408, 413, 422, 429, 503))

    @routes.post("/v1/match", response_model=Judgement)
    async def match(request: _Match) -> Response:
        """Say whether two answers are the same, and why."""
        return Response(to_json(await queue.judge(request)), media_type="application/json")

    @routes.post("/v1/score", response_model=RoundResult)
    async def score(request: _Score) -> Response:
        """Pair and score one round, for one team or several."""
        return Response(to_json(await queue.score(request)), media_type="application/json")

    return routes
