"""What the answer lists say of two answers: the question's own, and all of them together."""

from typing import NamedTuple

import numpy as np

from overens.matcher.compare.alignment import Alignment
from overens.matcher.compare.features import Against, For, Why
from overens.matcher.embed.context import Reply
from overens.matcher.embed.questions import NO_QUESTION

__all__ = ["Lists", "lists"]


class Lists(NamedTuple):
    own: float = 0  # Whether the question has a list.
    own_held: float = 0  # How many of the two it holds word for word.
    own_together: For = 0
    own_apart: Against = 0
    own_chance_together: For = 0
    own_chance_apart: Against = 0
    own_joint: For = 0  # How near both are to the line that suits them best.
    own_regret: Against = 0  # How much nearer they are to lines of their own.
    own_nearest: float = 0  # For the one that is further from any line.
    held: float = 0  # How many of the two any bundled list holds whole.
    together: For = 0  # The number of lists that have them on one line.
    together_share: For = 0  # Of the lists that hold the rarer.
    together_likeness: For = NO_QUESTION
    apart: Against = 0
    apart_likeness: Against = NO_QUESTION

    def why_alike(self, pair: Alignment) -> Why | None:
        """Only the question's own list has the two together."""
        return Why("context") if self.own_together and self.together <= 1 and not pair.translated else None

    def why_apart(self, pair: Alignment) -> Why | None:
        return None


def lists(pair: Alignment) -> Lists:
    a, b, likeness = pair.a, pair.b, pair.a.listed.likeness
    both = a.listed.lists.keys() & b.listed.lists.keys()
    together = [number for number in both if a.listed.lists[number] == b.listed.lists[number]]
    apart = both.difference(together)
    if not (a.listed.whole or b.listed.whole):
        together = []
    return Lists(
        *_own(a, b),
        a.listed.whole + b.listed.whole,
        len(together),
        len(together) and len(together) / min(len(a.listed.lists), len(b.listed.lists)),
        max((likeness[number] for number in together), default=NO_QUESTION),
        len(apart),
        max((likeness[number] for number in apart), default=NO_QUESTION),
    )


def _own(a: Reply, b: Reply) -> tuple[float, float, float, float, float, float, float, float, float]:
    x, y = a.placing, b.placing
    if not (x and y):
        return 0, 0, 0, 0, 0, 0, 0, 0, 0
    together = not x.lines.isdisjoint(y.lines)
    chance = float(x.chances @ y.chances)
    return (
        1,
        bool(x.lines) + bool(y.lines),
        together,
        bool(x.lines and y.lines) and not together,
        chance,
        float(x.chances.sum() * y.chances.sum()) - chance,
        float(np.minimum(x.cosines, y.cosines).max()),
        float(x.cosines.max() + y.cosines.max() - (x.cosines + y.cosines).max()),
        float(min(x.cosines.max(), y.cosines.max())),
    )
