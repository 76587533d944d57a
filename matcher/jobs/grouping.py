"""Sorting a crowd's answers into things.

Each wording is judged against its nearest neighbours only. Groups are then joined along the strongest of those pairs
first, provided that their leading wordings also agree, so that a vague answer cannot chain two things together.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from overens.engine.grid import Pair
from overens.engine.pairing import PRECEDENT, RULING
from overens.engine.verdicts import Reason, Verdict
from overens.matcher.jobs.case import Case
from overens.matcher.jobs.crowding import Crowding
from overens.matcher.jobs.doubts import Adviser, Call, review
from overens.matcher.pipeline import Written

__all__ = ["Ask", "Group", "GroupResult", "group", "wordings"]

_LEADERS = 8  # of each group, the commonest wordings
_JOIN_FROM = 0.6  # the mean strength of the pairs between two groups' leaders
_RIVALRY = 2.0  # the strength that a doubtful pair loses for each unit of cosine by which other answers are nearer
_PLAIN = re.compile(r"[^\W\d]+( [^\W\d]+)*|[\d:.,]*\d")  # words alone, or a number alone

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
        (_label(each, places, case.keys), sorted(index for answer in each for index in places[answer.text]))
        for each in sorting.groups()
    ]
    asks = []
    for link in sorting.doubts():
        first, second = (written[place] for place in sorted(link, key=lambda place: places[written[place].text]))
        call = sorting.call(first, second)
        asks.append(Ask(places[first.text][0], places[second.text][0], call.confidence, call.reason))
    groups = (Group(label, tuple(indices)) for label, indices in sorted(members, key=lambda each: -len(each[1])))
    return GroupResult(tuple(groups), tuple(asks))


def _label(members: Sequence[Written], places: Mapping[str, Sequence[int]], keys: Mapping[str, str]) -> str:
    """The commonest words, however typed, in their commonest typing. In a tie, `Ronaldo` goes before `CR7`."""
    votes = Counter(keys[answer.term.form] for answer in members for _ in places[answer.text])

    def rank(answer: Written) -> tuple[int, int, bool, int]:
        odd = not _PLAIN.fullmatch(answer.text)
        return -votes[keys[answer.term.form]], -len(places[answer.text]), odd, answer.term.spelling

    return min(members, key=rank).text


class _Sorting:
    def __init__(self, case: Case, adviser: Adviser | None) -> None:
        ((pad, _),) = case.teams
        self.written = {answer.place: answer for answer in pad}
        self._case = case
        self._keys = {answer.place: case.keys[answer.term.form] for answer in pad}
        self._group_of = {place: [place] for place in self.written}
        self._part_of = dict(self._group_of)  # the groups as they would be if no ruling joined any
        self._apart: dict[int, set[int]] = {place: set() for place in self.written}
        self._calls: dict[_Link, Pair] = {}
        self._joins: list[_Link] = []

        forms = self._join_equal_forms(pad)
        self._forms = {answer.place for answer in forms}
        self._crowding = Crowding(forms, case)
        ruled = {(p.a_index, p.b_index): p for p in case.ruled(forms, forms) if p.a_index < p.b_index}
        for (a, b), pair in ruled.items():
            if pair.verdict is Verdict.NO:
                self._apart[a].add(b)
                self._apart[b].add(a)
        self._judge(sorted({*ruled, *self._same_words(forms), *map(_link, self._crowding.neighbours())}))
        reviewed = review([Call(pair, case.question, case.spoken) for pair in self._calls.values()], adviser)
        self._calls = dict(zip(self._calls, reviewed, strict=True))
        for link in sorted(self._calls, key=self._surest_first):
            self._try_joining(link)

    def groups(self) -> list[list[Written]]:
        groups = (group for place, group in self._group_of.items() if group[0] == place)
        return [[self.written[place] for place in group] for group in groups]

    def doubts(self) -> list[_Link]:
        """The joins that are not a `match`, and the surest pair between each two groups that might be one."""
        splits: dict[frozenset[int], _Link] = {}
        for link in sorted(self._calls, key=self._surest_first):
            groups = frozenset(self._group_of[place][0] for place in link)
            if len(groups) == 2 and self._calls[link].verdict is not Verdict.NO and not self._ruled_apart(link):
                splits.setdefault(groups, link)
        joins = (link for link in self._joins if self._calls[link].verdict is not Verdict.MATCH)
        return sorted((*joins, *splits.values()), key=lambda link: (abs(self._strength(link) - _JOIN_FROM), link))

    def call(self, first: Written, second: Written) -> Pair:
        """With its reason's sides in this order."""
        pair = self._calls[_link((first.place, second.place))]
        return self._case.calls([(first, second)])[0] if pair.reason.narrower else pair

    def _join_equal_forms(self, pad: Sequence[Written]) -> list[Written]:
        """The first of each form then stands for the others: `dog` for `Dog!`."""
        firsts: dict[str, Written] = {}
        for answer in pad:
            if (first := firsts.setdefault(answer.term.form, answer)) is not answer:
                _join(self._group_of, (first.place, answer.place))
                _join(self._part_of, (first.place, answer.place))
        return [*firsts.values()]

    def _same_words(self, forms: Sequence[Written]) -> Iterator[_Link]:
        firsts: dict[str, int] = {}
        links = ((firsts.setdefault(self._keys[each.place], each.place), each.place) for each in forms)
        return ((a, b) for a, b in links if a != b)

    def _judge(self, links: Iterable[_Link]) -> None:
        if new := [link for link in links if link not in self._calls]:
            calls = self._case.calls([(self.written[a], self.written[b]) for a, b in new])
            self._calls.update(zip(new, calls, strict=True))

    def _strength(self, link: _Link) -> float:
        """A crowd holds many near misses, so a doubtful pair counts for less if its answers have nearer neighbours."""
        call = self._calls[link]
        rivalry = 0 if call.verdict is Verdict.MATCH else _RIVALRY * self._crowding.outdone(*link)
        return max(call.confidence - rivalry, 0)

    def _surest_first(self, link: _Link) -> tuple[bool, bool, bool, bool, float, _Link]:
        call = self._calls[link]
        return (
            call.reason.code != RULING,
            call.reason.code != PRECEDENT,
            call.verdict is not Verdict.MATCH,
            self._keys[link[0]] != self._keys[link[1]],
            -self._strength(link),
            link,
        )

    def _try_joining(self, link: _Link) -> None:
        """A ruling joins two whole groups: one on `sofa` and `bed` does not drive `couch` away from `sofa`."""
        if self._strength(link) < _JOIN_FROM or self._ruled_apart(link):
            return
        if self._calls[link].reason.code not in (RULING, PRECEDENT):
            if self._part_of[link[0]] is self._part_of[link[1]] or not self._leaders_agree(link):
                return
            _join(self._part_of, link)
        if self._group_of[link[0]] is not self._group_of[link[1]]:
            _join(self._group_of, link)
            self._joins.append(link)

    def _leaders_agree(self, link: _Link) -> bool:
        parts = (self._part_of[place] for place in link)
        first, second = ([place for place in part if place in self._forms][:_LEADERS] for part in parts)
        across = sorted({link, *map(_link, product(first, second))})
        self._judge(across)
        refused = any(self._calls[each].verdict is Verdict.NO for each in across)
        return not refused and fmean(map(self._strength, across)) >= _JOIN_FROM

    def _ruled_apart(self, link: _Link) -> bool:
        first, second = (self._group_of[place] for place in link)
        return any(self._apart[place] and not self._apart[place].isdisjoint(second) for place in first)


def _join(groups: dict[int, list[int]], link: _Link) -> None:
    joined = sorted(groups[link[0]] + groups[link[1]])
    groups.update(dict.fromkeys(joined, joined))


def _link(places: Sequence[int]) -> _Link:
    return min(places), max(places)
