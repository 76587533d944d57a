"""Rulings that outlast a request, filed so that finding one costs the same however many there are."""

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, islice, product
from typing import NamedTuple

from overens.matcher.jobs.stems import stem, stems
from overens.matcher.knowledge.answer_lists import question_key
from overens.matcher.pipeline import Written

__all__ = ["StandingRuling", "StandingRulings"]

_READ_IN_FULL = 250  # of each question's rulings, the latest
_OF_ONE_PAIR = 32  # of the rulings on one pair of stems, the latest

_Read = Callable[[str, str], Sequence[Sequence[Written]]]


class StandingRuling(NamedTuple):
    """It holds for its own question, or for all if that is empty."""

    a: str
    b: str
    match: bool
    question: str = ""


class _Scope:
    """The numbers of one question's rulings."""

    def __init__(self) -> None:
        self.unfiled: list[int] = []
        self.unread: list[int] = []
        self._filed: dict[str, dict[str, list[int]]] = {}

    def file(self, a: str, b: str, number: int) -> None:
        numbers = self._filed.setdefault(min(a, b), {}).setdefault(max(a, b), [])
        if number not in numbers[-_OF_ONE_PAIR:]:
            numbers.append(number)

    def among(self, wanted: set[str]) -> Iterator[list[int]]:
        """What is filed under each pair of these stems."""
        partners = (self._filed.get(each, {}) for each in wanted)
        return (of_one[other] for of_one in partners for other in of_one.keys() & wanted)


class StandingRulings:
    """Safe to share between threads.

    A question's rulings are filed when it first comes up, each under the stems of its two answers. The latest are also
    read in full and filed under their dictionary forms, by which a ruling on `mice` is found for `mouse`.
    """

    def __init__(self, rulings: Iterable[StandingRuling] = ()) -> None:
        self._lock = threading.Lock()
        self._numbers = count()
        self._rulings: dict[int, StandingRuling] = {}
        self._sources: dict[Hashable, list[int]] = {}
        self._scopes: dict[str, _Scope] = defaultdict(_Scope)
        self.replace(None, rulings)

    def replace(self, source: Hashable, rulings: Iterable[StandingRuling]) -> None:
        """Put these in place of the rulings that last came from this source. They are now the latest of all."""
        with self._lock:
            for number in self._sources.pop(source, ()):
                del self._rulings[number]
            numbered = {next(self._numbers): ruling for ruling in rulings}
            self._sources[source] = [*numbered]
            self._rulings |= numbered
            for number, ruling in numbered.items():
                self._scopes[_scope_key(ruling.question)].unfiled.append(number)
            if for_all_questions := self._scopes.get(""):
                self._file(for_all_questions)

    def refresh(self) -> None:
        """The referee calls this as each call begins. A subclass that keeps rulings elsewhere fetches them here."""

    def find(self, question: str, answers: Iterable[Written], read: _Read) -> list[StandingRuling]:
        """The rulings that may cover two of these answers, the oldest first."""
        if not (scopes := [self._scopes[key] for key in {"", _scope_key(question)} if key in self._scopes]):
            return []
        for scope in scopes:
            self._read_latest(scope, read)
        wanted = {each for answer in answers for each in stems(answer)}
        with self._lock:
            standing = (filter(self._rulings.get, reversed(filed)) for scope in scopes for filed in scope.among(wanted))
            numbers = {number for of_one_pair in standing for number in islice(of_one_pair, _OF_ONE_PAIR)}
            return [self._rulings[number] for number in sorted(numbers)]

    def _file(self, scope: _Scope) -> None:
        for number in scope.unfiled:
            if ruling := self._rulings.get(number):
                scope.file(stem(ruling.a), stem(ruling.b), number)
        scope.unread, scope.unfiled = (scope.unread + scope.unfiled)[-_READ_IN_FULL:], []

    def _read_latest(self, scope: _Scope, read: _Read) -> None:
        """Reading waits for a turn at the pipeline, so it is done outside the lock."""
        with self._lock:
            self._file(scope)
            unread = {number: self._rulings.get(number) for number in scope.unread}
        pads = {number: read(ruling.a, ruling.b) for number, ruling in unread.items() if ruling}
        with self._lock:
            for number, (first, second) in pads.items():
                for a, b in product(first, second):
                    for x, y in product(stems(a), stems(b)):
                        scope.file(x, y, number)
            scope.unread = [number for number in scope.unread if number not in unread]


@lru_cache(maxsize=4096)
def _scope_key(question: str) -> str:
    """A question of symbols alone is still a question."""
    return question_key(question) or question.strip()
