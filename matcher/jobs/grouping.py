"""Sorting a crowd's answers into things.

Each wording is judged against its nearest neighbours only. Groups are then joined along the surest of those pairs
first, provided that their leading wordings also agree, so that a vague answer cannot chain two things together.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from statistics import fmean

import numpy as np

from overens.engine.grid import Pair
from overens.engine.pairing import PRECEDENT, RULING
from overens.engine.verdicts import Reason, Verdict
from overens.matcher.jobs.case import Case
from overens.matcher.jobs.doubts import Adviser, Call, review
from overens.matcher.pipeline import Written

__all__ = ["Ask", "Group", "GroupResult", "group", "wordings"]

_NEIGHBOURS = 8
_LEADERS = 3
_JOIN_FROM = 0.5  # the mean confidence between two groups' leaders
_NEVER_BELOW = 0.05  # and the lowest

_Link = tuple[int, int]  # two wordings, by their places in `wordings`


@dataclass(frozen=True)
class Group:
    """`label` is the group's commonest answer, and `indices` are positions in the list as sent."""

    label: str
    indices: tuple[int, ...]


@dataclass(frozen=True)
class Ask:
    """A doubtful join if the two answers are in one group, and otherwise a doubtful split."""

    a_index: int
    b_index: int
    confidence: float
    reason: Reason


@dataclass(frozen=True)
class GroupResult:
    groups: tuple[Group, ...]
    asks: tuple[Ask, ...]


def wordings(answers: Sequence[str]) -> list[str]:
    """Each different answer once, the commonest and then the shortest first, whatever order they came in."""
    counts = Counter(answers)
    return sorted(counts, key=lambda text: (-counts[text], len(text), text.casefold(), text.swapcase()))


def group(answers: Sequence[str], case: Case, adviser: Adviser | None) -> GroupResult:
    """`case` holds the `wordings` of these answers, as one notepad."""
    places: dict[str, list[int]] = {}
    for index, text in enumerate(answers):
        places.setdefault(text, []).append(index)
    sorting = _Sorting(case, adviser)
    written = sorting.written
    members = [
        (written[each[0]].text, sorted(index for place in each for index in places[written[place].text]))
        for each in sorting.groups()
    ]
    asks = []
    for link in sorting.doubts():
        first, second = (written[place] for place in sorted(link, key=lambda place: places[written[place].text]))
        call = sorting.call(first, second)
        asks.append(Ask(places[first.text][0], places[second.text][0], call.confidence, call.reason))
    groups = (Group(label, tuple(indices)) for label, indices in sorted(members, key=lambda each: -len(each[1])))
    return GroupResult(tuple(groups), tuple(asks))


class _Sorting:
    def __init__(self, case: Case, adviser: Adviser | None) -> None:
        ((pad, _),) = case.teams
        self.written = {answer.place: answer for answer in pad}
        self._case = case
        self._group_of = {place: [place] for place in self.written}
        self._apart: dict[int, set[int]] = {place: set() for place in self.written}
        self._calls: dict[_Link, Pair] = {}
        self._joins: list[_Link] = []

        forms = self._join_equal_forms(pad)
        ruled = {_link(pair): pair for pair in case.ruled(forms, forms) if pair.a_index < pair.b_index}
        for (a, b), pair in ruled.items():
            if pair.verdict is Verdict.NO:
                self._apart[a].add(b)
                self._apart[b].add(a)
        self._judge(sorted({*ruled, *self._same_words(forms), *self._neighbours(forms)}))
        reviewed = review([Call(pair, case.question, case.spoken) for pair in self._calls.values()], adviser)
        self._calls = dict(zip(self._calls, reviewed, strict=True))
        self._forms = {answer.place for answer in forms}
        for link in sorted(self._calls, key=self._surest_first):
            if self._may_join(link):
                self._join(*link)
                self._joins.append(link)

    def groups(self) -> list[list[int]]:
        return [group for place, group in self._group_of.items() if group[0] == place]

    def doubts(self) -> list[_Link]:
        """The joins that are not a `match`, and the surest pair between each two groups that might be one."""
        splits: dict[frozenset[int], _Link] = {}
        for link in sorted(self._calls, key=self._surest_first):
            groups = frozenset(self._group_of[place][0] for place in link)
            if len(groups) == 2 and self._calls[link].verdict is not Verdict.NO and not self._ruled_apart(link):
                splits.setdefault(groups, link)
        joins = (link for link in self._joins if self._calls[link].verdict is not Verdict.MATCH)
        return sorted((*joins, *splits.values()), key=lambda link: (abs(self._calls[link].confidence - 0.5), link))

    def call(self, first: Written, second: Written) -> Pair:
        """With its reason's sides in this order."""
        pair = self._calls[min(first.place, second.place), max(first.place, second.place)]
        return self._case.calls([(first, second)])[0] if pair.reason.narrower else pair

    def _join_equal_forms(self, pad: Sequence[Written]) -> list[Written]:
        """The first of each form then stands for the others: `dog` for `Dog!`."""
        firsts: dict[str, Written] = {}
        for answer in pad:
            if (first := firsts.setdefault(answer.term.form, answer)) is not answer:
                self._join(first.place, answer.place)
        return [*firsts.values()]

    def _same_words(self, forms: Sequence[Written]) -> Iterator[_Link]:
        firsts: dict[str, int] = {}
        links = ((firsts.setdefault(self._case.keys[each.term.form], each.place), each.place) for each in forms)
        return ((a, b) for a, b in links if a != b)

    def _neighbours(self, forms: Sequence[Written]) -> Iterable[_Link]:
        places = [answer.place for answer in forms]
        if len(forms) <= 2 * _NEIGHBOURS:
            return combinations(places, 2)
        vectors = self._case.vectors(forms)
        nearest = np.argsort(-(vectors @ vectors.T), axis=1, kind="stable")[:, : _NEIGHBOURS + 1].tolist()
        return ((places[min(a, b)], places[max(a, b)]) for a, row in enumerate(nearest) for b in row if a != b)

    def _judge(self, links: Iterable[_Link]) -> None:
        if new := [link for link in links if link not in self._calls]:
            calls = self._case.calls([(self.written[a], self.written[b]) for a, b in new])
            self._calls.update(zip(new, calls, strict=True))

    def _surest_first(self, link: _Link) -> tuple[bool, bool, bool, float, _Link]:
        call = self._calls[link]
        return (
            call.reason.code != RULING,
            call.reason.code != PRECEDENT,
            call.verdict is not Verdict.MATCH,
            -call.confidence,
            link,
        )

    def _may_join(self, link: _Link) -> bool:
        call, (first, second) = self._calls[link], (self._group_of[place] for place in link)
        if first is second or call.verdict is Verdict.NO or call.confidence < _JOIN_FROM or self._ruled_apart(link):
            return False
        if call.reason.code in (RULING, PRECEDENT):
            return True
        leaders = ([place for place in group if place in self._forms][:_LEADERS] for group in (first, second))
        across = sorted({link, *((min(pair), max(pair)) for pair in product(*leaders))})
        self._judge(across)
        confidences = [self._calls[each].confidence for each in across]
        return fmean(confidences) >= _JOIN_FROM and min(confidences) >= _NEVER_BELOW

    def _ruled_apart(self, link: _Link) -> bool:
        first, second = (self._group_of[place] for place in link)
        return any(self._apart[place] and not self._apart[place].isdisjoint(second) for place in first)

    def _join(self, a: int, b: int) -> None:
        joined = sorted(self._group_of[a] + self._group_of[b])
        self._group_of |= dict.fromkeys(joined, joined)


def _link(pair: Pair) -> _Link:
    return pair.a_index, pair.b_index
