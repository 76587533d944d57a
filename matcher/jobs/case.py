"""One request's answers, and the call on any two of them. The jobs reach the pipeline only through this."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from overens.engine.grid import Grid, Pair
from overens.engine.pairing import PRECEDENT, ruling_reason
from overens.engine.verdicts import Language, Reason, Verdict
from overens.matcher.decide.reasons import Finding, sentence, word_reason
from overens.matcher.grids import grid_of
from overens.matcher.identity import identify
from overens.matcher.jobs.rulings import ReadRuling, RulingIndex
from overens.matcher.jobs.standing import StandingRulings
from overens.matcher.pipeline import Asked, Pipeline, Written
from overens.matcher.requests import RulingInput

__all__ = ["Case", "Notepads", "own_rulings"]

Notepads = Sequence[tuple[Sequence[str], Sequence[str]]]
_Pairs = Sequence[tuple[Written, Written]]


def own_rulings(pipeline: Pipeline, asked: Asked, rulings: Sequence[RulingInput]) -> RulingIndex:
    """A request's own rulings. One with a blank side covers nothing."""
    return RulingIndex(
        ReadRuling(a.term, b.term, ruling.match, standing=False)
        for ruling in rulings
        for a, b in product(*pipeline.read(([ruling.a], [ruling.b]), asked))
    )


class Case:
    """A request's own rulings outrank standing ones, and a question's own outrank those for all questions."""

    def __init__(
        self,
        pipeline: Pipeline,
        standing: Sequence[StandingRulings],
        notepads: Notepads,
        asked: Asked,
        rulings: Sequence[RulingIndex],
        reason_language: Language | None,
    ) -> None:
        self._pipeline = pipeline
        self._asked = asked
        self.question = asked.question
        self.teams = [pipeline.read(pads, asked) for pads in notepads]
        self._answers = [answer for pads in self.teams for pad in pads for answer in pad]
        self.spoken = reason_language or pipeline.language(asked, [answer.text for answer in self._answers]).page
        self._rulings = [*reversed(rulings), RulingIndex(self._precedents(standing))]  # the highest authority first

    def calls(self, pairs: _Pairs) -> list[Pair]:
        """The ruling on each pair, or else the referee's finding, with its reason."""
        return [
            self._ruled(a, b) or self._worded(a, b, finding)
            for (a, b), finding in zip(pairs, self._pipeline.findings(pairs, self._asked), strict=True)
        ]

    def ruled(self, first: Sequence[Written], second: Sequence[Written]) -> list[Pair]:
        """The pairs of one answer from each that a ruling covers."""
        named = ([answer for answer in pad if self._is_named(answer)] for pad in (first, second))
        return [pair for a, b in product(*named) if (pair := self._ruled(a, b))]

    def grids(self) -> list[Grid]:
        """Each team's grid, with the rulings in place."""
        pairs = [pair for first, second in self.teams for pair in product(first, second)]
        findings = iter(self._pipeline.findings(pairs, self._asked))
        lines = iter(self._pipeline.lines(self._answers, self._asked))
        return [self._overruled(grid_of(pads, findings, lines, self.keys, self.spoken), *pads) for pads in self.teams]

    def vectors(self, answers: Sequence[Written]) -> NDArray[np.float32]:
        """A row of length 1 for each answer. Those of answers that may match lie close together."""
        return self._pipeline.vectors(answers, self._asked)

    @cached_property
    def keys(self) -> Mapping[str, str]:
        """For the form of each answer, a key that it shares with the answers that are the same words."""
        return identify(answer.term for answer in self._answers)

    def _precedents(self, standing: Sequence[StandingRulings]) -> Iterator[ReadRuling]:
        found = [ruling for each in standing for ruling in each.find(self.question, self._answers, self._read_alone)]
        for ruling in sorted(found, key=lambda ruling: bool(ruling.question.strip())):
            for a, b in product(*self._pipeline.read(([ruling.a], [ruling.b]), self._asked)):
                yield ReadRuling(a.term, b.term, ruling.match, standing=True)

    def _read_alone(self, a: str, b: str) -> list[list[Written]]:
        """The two answers of a ruling, read so that nothing of this request colours them."""
        return self._pipeline.read(([a], [b]), Asked("", "auto"))

    def _overruled(self, grid: Grid, first: Sequence[Written], second: Sequence[Written]) -> Grid:
        cells = {(pair.a_index, pair.b_index): pair for pair in (*grid.cells, *self.ruled(first, second))}
        return replace(grid, cells=tuple(cells.values()))

    def _is_named(self, answer: Written) -> bool:
        return any(index.names(answer.term) for index in self._rulings)

    def _ruled(self, a: Written, b: Written) -> Pair | None:
        if not (ruling := next(filter(None, (index.on(a.term, b.term) for index in self._rulings)), None)):
            return None
        verdict = Verdict.MATCH if ruling.match else Verdict.NO
        if ruling.standing:
            reason = Reason(PRECEDENT, sentence(f"{verdict}_{PRECEDENT}", self.spoken))
        else:
            reason = ruling_reason(ruling.match, "players", self.spoken)
        return Pair(a.text, b.text, a.place, b.place, verdict, float(ruling.match), reason)

    def _worded(self, a: Written, b: Written, finding: Finding) -> Pair:
        reason = word_reason(finding, (a.text, a.term), (b.text, b.term), self.spoken)
        return Pair(a.text, b.text, a.place, b.place, finding.verdict, finding.confidence, reason)
