"""Files of everyday concepts, one topic each. `docs/concepts.md` describes the format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from overens.matcher._paths import DATA
from overens.matcher.knowledge.lines import fault, numbered_lines, wordings
from overens.matcher.lang import LANGUAGES, AnswerLanguage

__all__ = ["Concept", "Topic", "Wording", "bundled_files", "read_topics"]

_BUNDLED = DATA / "concepts"
_ABOUT = "about:"
_FORMAT = "'English wordings | Polish wordings | broader concept', with the last part optional"


class Wording(NamedTuple):
    """One way to write a concept. A `scoped` one means it only when the question is on the concept's topic."""

    language: AnswerLanguage
    text: str
    scoped: bool


@dataclass(eq=False, slots=True)
class Topic:
    path: Path
    cues: list[Wording] = field(default_factory=list)
    concepts: list["Concept"] = field(default_factory=list)
    bundled: bool = False


@dataclass(eq=False, slots=True)
class Concept:
    """`name` is its first wording. `above` holds every broader concept, near or far."""

    topic: Topic = field(repr=False)
    line: int
    name: str
    wordings: tuple[Wording, ...]
    broader: tuple["Concept", ...] = ()
    above: frozenset["Concept"] = field(default=frozenset(), repr=False)


def bundled_files() -> list[Path]:
    return sorted(_BUNDLED.glob("*.txt"))


def read_topics(paths: Iterable[Path]) -> list[Topic]:
    """A broader name is looked up in the concept's own file, then in the files before it."""
    topics: list[Topic] = []
    earlier: dict[str, Concept] = {}
    for path in paths:
        topic, broader_names = _read_topic(path)
        own = {concept.name.casefold(): concept for concept in topic.concepts}
        for concept, names in zip(topic.concepts, broader_names, strict=True):
            if missing := [name for name in names if name not in own and name not in earlier]:
                raise fault(path, concept.line, f"no line begins with '{missing[0]}'.")
            concept.broader = tuple(own.get(name) or earlier[name] for name in names)
        _fill_above(topic)
        earlier = own | earlier
        topics.append(topic)
    return topics


def _read_topic(path: Path) -> tuple[Topic, list[list[str]]]:
    topic = Topic(path, bundled=path.parent == _BUNDLED)
    broader_names = []
    for number, line in numbered_lines(path):
        if line.startswith("#"):
            continue
        about = line.casefold().startswith(_ABOUT)
        columns = [wordings(column, path, number) for column in line[len(_ABOUT) * about :].split("|")]
        found = tuple(_wordings(columns))
        if about:
            topic.cues += found
        elif len(columns) in (2, 3) and found:
            topic.concepts.append(Concept(topic, number, found[0].text, found))
            broader_names.append([name.casefold() for column in columns[2:] for name in column])
        else:
            raise fault(path, number, f"expected {_FORMAT}; found '{line[:80]}'.")
    return topic, broader_names


def _wordings(columns: list[list[str]]) -> Iterator[Wording]:
    for language, column in zip(LANGUAGES, columns, strict=False):
        yield from (Wording(language, text, item[0] == "~") for item in column if (text := item.lstrip("~ ")))


def _fill_above(topic: Topic) -> None:
    try:
        order = list(TopologicalSorter({concept: concept.broader for concept in topic.concepts}).static_order())
    except CycleError as error:
        cycle: list[Concept] = error.args[1]
        names = " > ".join(concept.name for concept in cycle)
        raise fault(topic.path, cycle[0].line, f"broader than itself: {names}.") from error
    for concept in order:
        if concept.broader:
            concept.above = frozenset(concept.broader).union(*(parent.above for parent in concept.broader))
