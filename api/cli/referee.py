"""`overens match` and `overens score`."""

import argparse
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from overens.api.cli.shared import CommandError, add_referee_options, read_input, setup_errors, user_errors
from overens.data.text_file import decode

if TYPE_CHECKING:
    from overens.engine.scoring import TeamResult
    from overens.matcher import Referee

__all__ = ["add_match_arguments", "add_score_arguments"]

_MAX_BYTES = 256 * 1024


def add_match_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help="one answer")
    parser.add_argument("b", metavar="B", help="the other")
    parser.add_argument("--question", metavar="Q", default="", help="the question that both answer")
    parser.add_argument("--language", type=str.lower, choices=("pl", "en", "auto"), default="auto")
    parser.add_argument("--json", action="store_true", help="print what /v1/match would")
    add_referee_options(parser)
    parser.set_defaults(run=_match)


def add_score_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a /v1/score body; - is standard input")
    parser.add_argument("--json", action="store_true", help="print what /v1/score would")
    add_referee_options(parser)
    parser.set_defaults(run=_score)


def _match(args: argparse.Namespace) -> int:
    from overens.matcher.requests import MatchRequest

    with user_errors():
        request = MatchRequest.model_validate(vars(args))
    judgement = _referee(args).judge(**dict(request))
    readable = f"{judgement.verdict} (confidence {judgement.confidence:.2f}): {judgement.reason.text}"
    print(_json(judgement) if args.json else readable)
    return 0


def _score(args: argparse.Namespace) -> int:
    body = _read_json(args.file)
    from overens.matcher.requests import ScoreRequest

    with user_errors():
        request = ScoreRequest.model_validate(body)
    result = _referee(args).score(**dict(request))
    teams = ("\n".join(_lines(number, team)) for number, team in enumerate(result.teams, 1))
    print(_json(result) if args.json else "\n\n".join(teams))
    return 0


def _referee(args: argparse.Namespace) -> "Referee":
    from overens.matcher import Referee

    with setup_errors():
        return Referee(concepts=args.concepts, answers=args.answers, model=args.model)


def _read_json(name: str) -> object:
    data = read_input(name, _MAX_BYTES)
    name = "Standard input" if name == "-" else name
    if len(data) > _MAX_BYTES:
        raise CommandError(f"{name} is larger than 256 KiB.")
    text = decode(data)
    if text is None:
        raise CommandError(f"{name} is not a text file.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise CommandError(f"{name} is not valid JSON: {error}.") from None


def _json(value: object) -> str:
    from pydantic_core import to_json

    return to_json(value, indent=2).decode()


def _lines(number: int, team: "TeamResult") -> Iterator[str]:
    pending = f" ({team.points_if_confirmed} if every ask is confirmed)" * (team.points_if_confirmed != team.points)
    matches, points = (
        f"{team.matches} match{'es' * (team.matches != 1)}",
        f"{team.points} point{'s' * (team.points != 1)}",
    )
    yield _plain(f"{team.name or f'Team {number}'}: {matches}, {points}{pending}")
    rows = [(pair.verdict, _plain(f"{pair.a} / {pair.b}"), pair.reason.text) for pair in team.pairs + team.near_misses]
    width = max((len(answers) for _, answers, _ in rows), default=0)
    for verdict, answers, reason in rows:
        yield f"  {verdict:5}  {answers:{width}}  {_plain(reason)}"
    for note in team.notes:
        yield f"  note   {_plain(note.text)}"


def _plain(text: str) -> str:
    """Players' text must not steer the terminal."""
    return "".join(char if char.isprintable() or char == "\N{ZERO WIDTH JOINER}" else " " for char in text)
