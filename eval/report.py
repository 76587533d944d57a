"""Running the referee and its baselines over labelled rounds, and laying the result out as text."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from importlib.resources import files

from overens.eval.labelled import Round
from overens.eval.measures import Estimate, KindResult, Measures, Method, Mistake, Outcome, by_kind, measure, outcome
from overens.matcher import Referee
from overens.matcher.knowledge.answer_lists import question_key
from overens.matcher.read.tidying import tidy

__all__ = ["Report", "as_text", "by_question", "evaluate", "outcomes", "refereed", "table"]

_DECK = files("overens.data") / "decks" / "overens.tsv"


@dataclass(frozen=True)
class Report:
    referee: Measures
    baselines: dict[str, Measures]
    by_language: dict[str, Measures]
    by_kind: dict[str, dict[str, KindResult]]
    errors: list[dict[str, object]] | None
    by_question: dict[str, Measures]


def refereed(referee: Referee) -> Method:
    return lambda round_: referee.grids([(round_.a, round_.b)], round_.question, round_.choice)[0]


def outcomes(method: Method, rounds: Iterable[Round]) -> list[Outcome]:
    return [outcome(round_, method(round_)) for round_ in rounds]


def evaluate(referee: Referee, baselines: Mapping[str, Method], rounds: Sequence[Round], *, errors: bool) -> Report:
    found = outcomes(refereed(referee), rounds)
    languages = sorted({each.language for each in found})
    return Report(
        measure(found),
        {name: measure(outcomes(method, rounds)) for name, method in baselines.items()},
        {language: measure([each for each in found if each.language == language]) for language in languages},
        by_kind(found),
        [mistake._asdict() for each in found for mistake in each.mistakes] if errors else None,
        by_question(rounds, found),
    )


def by_question(rounds: Sequence[Round], found: Sequence[Outcome]) -> dict[str, Measures]:
    """The deck's questions, which have answer lists, apart from all others."""
    with _DECK.open(encoding="utf-8") as file:
        deck = {question_key(cell) for row in csv.reader(file, "excel-tab", quoting=csv.QUOTE_NONE) for cell in row[2:]}
    groups = defaultdict(list)
    for round_, each in zip(rounds, found, strict=True):
        groups["the deck's" if question_key(round_.question) in deck else "other"].append(each)
    return {name: measure(groups[name]) for name in sorted(groups, reverse=True)}


def as_text(report: Report) -> str:
    sections = [
        table("method", {"referee": report.referee, **report.baselines}),
        table("question", report.by_question),
        table("language", report.by_language),
        *(table(f"{side} by kind", kinds) for side, kinds in report.by_kind.items() if kinds),
        "In brackets: 95% intervals.",
    ]
    if report.errors is not None:
        rows = [[tidy(str(value)) for value in error.values()] for error in report.errors]
        sections.append("\n".join(map("\t".join, [Mistake._fields, *rows])))
    return "\n\n".join(sections)


def table(title: str, results: Mapping[str, Measures] | Mapping[str, KindResult]) -> str:
    columns = [field.name for field in fields(results[min(results)])]
    rows = [[title, *(column.replace("_", " ").replace("f1", "F1") for column in columns)]]
    rows += ([tidy(name), *(_cell(getattr(result, column)) for column in columns)] for name, result in results.items())
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _cell(value: Estimate | int | None) -> str:
    if isinstance(value, Estimate):
        return f"{value.value:.3f} ({value.low:.2f}–{value.high:.2f})"
    return "–" if value is None else str(value)
