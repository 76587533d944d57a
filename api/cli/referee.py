"""`overens match`, `overens score` and `overens group`."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from overens.api.cli.shared import (
    CommandError,
    add_referee_options,
    decoded,
    load_referee,
    plain,
    read_input,
    shown_name,
    user_errors,
)

if TYPE_CHECKING:
    from overens.engine.scoring import TeamResult
    from overens.matcher import GroupResult

__all__ = ["add_group_arguments", "add_match_arguments", "add_score_arguments"]

_MAX_BYTES = 256 * 1024


def add_match_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s (A B | --file FILE) [options]"
    # Optional positions would not take `A --json B`, so these two are excused by hand.
    parser.add_argument("a", metavar="A", help="one answer").required = False
    parser.add_argument("b", metavar="B", help="the other").required = False
    parser.add_argument("--file", help="a CSV or TSV of pairs, with the columns a, b and optionally question")
    parser.add_argument("--explain", action="store_true", help="also print what each stage made of the pair")
    _add_question_options(parser, "/v1/match or /v1/matches")

    def run(args: argparse.Namespace) -> int:
        if (args.b is None) if args.file is None else (args.a is not None):
            parser.error("give either two answers, A and B, or --file FILE")
        if args.explain and (args.file or args.json):
            parser.error("--explain goes with two answers, and not with --file or --json")
        return _match(args) if args.file is None else _match_file(args)

    parser.set_defaults(run=run)


def add_score_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a /v1/score body; - is standard input")
    parser.add_argument("--json", action="store_true", help="print what /v1/score would")
    add_referee_options(parser)
    parser.set_defaults(run=_score)


def add_group_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an answer a line; - is standard input")
    parser.add_argument("--column", metavar="TITLE", help="FILE is a CSV or TSV, with the answers in this column")
    _add_question_options(parser, "/v1/group")
    parser.set_defaults(run=_group)


def _add_question_options(parser: argparse.ArgumentParser, route: str) -> None:
    parser.add_argument("--question", metavar="Q", default="", help="the question that was answered")
    parser.add_argument("--language", type=str.lower, choices=("pl", "en", "auto"), default="auto")
    parser.add_argument("--json", action="store_true", help=f"print what {route} would")
    add_referee_options(parser)


def _match(args: argparse.Namespace) -> int:
    from overens.matcher.requests import MatchRequest

    with user_errors():
        request = MatchRequest(a=args.a, b=args.b, question=args.question, language=args.language)
    referee = load_referee(args)
    if args.explain:
        for stage, lines in referee.explain(request.a, request.b, request.question, request.language).items():
            print(stage, *(f"  {plain(line)}" for line in lines or ["Nothing was left to do."]), sep="\n")
    judgement = referee.judge(**dict(request))
    readable = f"{judgement.verdict} (confidence {judgement.confidence:.2f}): {judgement.reason.text}"
    print(_json(judgement) if args.json else readable)
    return 0


def _match_file(args: argparse.Namespace) -> int:
    from overens.api.cli.pairs import judged, read_pairs, write_table
    from overens.matcher import MatchesResult
    from overens.matcher.requests import Request

    with user_errors():
        table = read_pairs(args.file, Request(question=args.question, language=args.language))
    judgements = judged(load_referee(args), table.pairs)
    if args.json:
        print(_json(MatchesResult(tuple(judgements))))
    else:
        write_table(table, judgements)
    return 0


def _score(args: argparse.Namespace) -> int:
    try:
        body = json.loads(_read_text(args.file))
    except (ValueError, RecursionError) as error:
        raise CommandError(f"{shown_name(args.file)} is not valid JSON: {error}.") from None
    from overens.api.ignored import ignored_fields
    from overens.matcher.requests import ScoreRequest

    with user_errors():
        request = ScoreRequest.model_validate(body)
    ignored = ignored_fields(ScoreRequest, body)
    if ignored and not args.json:
        print(plain(f"overens: ignored the unknown fields {', '.join(ignored)}."), file=sys.stderr)
    result = load_referee(args).score(**dict(request))
    teams = ("\n".join(_lines(number, team)) for number, team in enumerate(result.teams, 1))
    print(_json(result, ignored) if args.json else "\n\n".join(teams))
    return 0


def _group(args: argparse.Namespace) -> int:
    from overens.matcher.requests import MAX_ANSWER, MAX_CROWD, GroupRequest

    lines, name = _answers_by_line(args.file, args.column), shown_name(args.file)
    answers = [*lines.values()]
    if not any(answers):
        raise CommandError(f"{name} holds no answers.")
    if len(answers) > MAX_CROWD:
        raise CommandError(f"{name} has {len(answers)} lines, and at most {MAX_CROWD} can be grouped.")
    for number, answer in lines.items():
        if len(answer) > MAX_ANSWER:
            raise CommandError(f"{name}, line {number}: an answer has at most {MAX_ANSWER} characters.")
    with user_errors():
        request = GroupRequest(answers=answers, question=args.question, language=args.language)
    result = load_referee(args).group(**dict(request))
    print(_json(result) if args.json else "\n".join(map(plain, _tally(answers, result))))
    return 0


def _answers_by_line(file: str, column: str | None) -> dict[int, str]:
    from overens.api.cli.tables import read_table
    from overens.data.table_file import lines_of

    text, name = _read_text(file).rstrip(), shown_name(file)
    lines = dict(enumerate(lines_of(text), 1))
    if column is not None:
        if (table := read_table(text, name, required=[column])) is None:
            raise CommandError(f"{name} has no column with the title {column}.")
        lines = table.column(column)
    elif _has_columns(file, [line for line in lines.values() if line.strip()]):
        raise CommandError(f"{name} has several columns. Name the one with the answers: --column TITLE.")
    return {number: answer.strip() for number, answer in lines.items()}


def _has_columns(file: str, lines: Sequence[str]) -> bool:
    """A comma or a semicolon may be part of an answer, unless the file's name says that it is a table."""
    separators = "\t;," if file.lower().endswith(".csv") else "\t"
    return len(lines) > 1 and any(all(sign in line.strip() for line in lines[:2]) for sign in separators)


def _tally(answers: Sequence[str], result: "GroupResult") -> Iterator[str]:
    for group in result.groups:
        others = dict.fromkeys(answers[index] for index in group.indices if answers[index] != group.label)
        count = str(len(group.indices)).rjust(len(str(len(result.groups[0].indices))))
        yield f"{count}  {group.label}" + (f" ({', '.join(others)})" if others else "")
    if result.asks:
        yield from ("", "To settle:")
    for ask in result.asks:
        joined = any(ask.a_index in group.indices and ask.b_index in group.indices for group in result.groups)
        yield f"  {'joined' if joined else 'apart':6}  {ask.reason.text}"


def _read_text(file: str) -> str:
    data = read_input(file, _MAX_BYTES)
    if len(data) > _MAX_BYTES:
        raise CommandError(f"{shown_name(file)} is larger than 256 KiB.")
    return decoded(data, shown_name(file))


def _json(result: object, ignored: Sequence[str] = ()) -> str:
    from pydantic_core import to_json

    return to_json({**vars(result), "ignored": ignored} if ignored else result, indent=2).decode()


def _lines(number: int, team: "TeamResult") -> Iterator[str]:
    pending = f" ({team.points_if_confirmed} if every ask is confirmed)" * (team.points_if_confirmed != team.points)
    matches, points = (
        f"{team.matches} match{'es' * (team.matches != 1)}",
        f"{team.points} point{'s' * (team.points != 1)}",
    )
    yield plain(f"{team.name or f'Team {number}'}: {matches}, {points}{pending}")
    rows = [(pair.verdict, plain(f"{pair.a} / {pair.b}"), pair.reason.text) for pair in team.pairs + team.near_misses]
    width = max((len(answers) for _, answers, _ in rows), default=0)
    for verdict, answers, reason in rows:
        yield f"  {verdict:5}  {answers:{width}}  {plain(reason)}"
    for note in team.notes:
        yield f"  note   {plain(note.text)}"
