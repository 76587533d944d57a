"""The referee's stateless routes."""

from collections.abc import Callable, Iterable, Mapping
from operator import methodcaller
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json

from overens.api.http.problems import documented
from overens.api.ignored import ignored_fields, naming_ignored
from overens.api.judging.queue import RefereeQueue
from overens.api.monitoring import counts
from overens.api.monitoring.metrics import Metrics
from overens.engine.verdicts import Judgement
from overens.matcher import GroupResult, GuessResult, MatchesResult, RoundResult
from overens.matcher.requests import GroupRequest, GuessRequest, MatchesRequest, MatchRequest, ScoreRequest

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
_MATCHES_EXAMPLES = {
    "Two pairs": {"question": "Name a pet.", "pairs": [{"a": "dog", "b": "doggy"}, {"a": "cat", "b": "hamster"}]}
}
_GROUP_EXAMPLES = {
    "A small poll": {"question": "Name a pet.", "answers": ["dog", "Cats", "doggy", "", "a cat", "animal", "dogs"]}
}
_GUESS_EXAMPLES = {
    "A board of two": {
        "question": "Name a piece of furniture.",
        "guess": "settee",
        "board": [{"id": "sofa", "answers": ["sofa", "couch"]}, {"id": "bed", "answers": ["bed"]}],
    }
}


def _body(examples: Mapping[str, object]) -> Any:
    return Body(openapi_examples={name: {"value": value} for name, value in examples.items()})


_Match = Annotated[MatchRequest, _body(_MATCH_EXAMPLES)]
_Matches = Annotated[MatchesRequest, _body(_MATCHES_EXAMPLES)]
_Score = Annotated[ScoreRequest, _body(_SCORE_EXAMPLES)]
_Group = Annotated[GroupRequest, _body(_GROUP_EXAMPLES)]
_Guess = Annotated[GuessRequest, _body(_GUESS_EXAMPLES)]


def router(queue: RefereeQueue, metrics: Metrics) -> APIRouter:
    routes = APIRouter(tags=["Referee"], responses=documented(408, 413, 422, 429, 503))

    async def answer(
        request: Request, method: str, body: BaseModel, shown: Callable[[Any], Iterable[counts.Call]]
    ) -> Response:
        source = request.scope["route"].name
        result = await queue.ask(source, methodcaller(method, **dict(body)))
        metrics.count(shown(result), source)
        ignored = ignored_fields(type(body), await request.json())
        return Response(naming_ignored(to_json(result), ignored), media_type="application/json")

    @routes.post("/v1/match", response_model=Judgement)
    async def match(request: Request, body: _Match) -> Response:
        """Say whether two answers are the same, and why."""
        return await answer(request, "judge", body, lambda judgement: [counts.Call(judgement.verdict)])

    @routes.post("/v1/matches", response_model=MatchesResult)
    async def matches(request: Request, body: _Matches) -> Response:
        """Judge up to 1,000 pairs. The results come in the same order."""
        return await answer(request, "matches", body, lambda said: [counts.Call(each.verdict) for each in said.results])

    @routes.post("/v1/score", response_model=RoundResult)
    async def score(request: Request, body: _Score) -> Response:
        """Pair and score one round, for one team or several."""
        return await answer(request, "score", body, lambda result: counts.shown(result.teams))

    @routes.post("/v1/guess", response_model=GuessResult)
    async def guess(request: Request, body: _Guess) -> Response:
        """Find a guess on a board. A `narrower` reason says that it is too narrow (`a`) or too broad (`b`)."""
        return await answer(request, "guess", body, lambda result: [counts.Call(result.verdict)])

    @routes.post("/v1/group", response_model=GroupResult)
    async def group(request: Request, body: _Group) -> Response:
        """Sort up to 500 players' answers into things. `asks` are doubtful joins and splits for a host to settle."""
        return await answer(request, "group", body, lambda result: [])

    return routes
