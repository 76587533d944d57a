"""What every comparer gives: named numbers, each of which speaks for a match, against one, or neither way."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple, Protocol

from overens.matcher.compare.alignment import Alignment
from overens.matcher.knowledge.terms import Term

__all__ = ["Against", "Comparison", "For", "Why", "ordered"]

# More of a `For` never lowers the classifier's confidence, and more of an `Against` never raises it.
For = Annotated[float, 1]
Against = Annotated[float, -1]


class Why(NamedTuple):
    """A reason's code. `first` is the answer to name first, where that matters."""

    code: str
    first: Term | None = None


class Comparison(Protocol):
    """A comparer's numbers, and its reason for each verdict if it has one."""

    def __iter__(self) -> Iterator[float]: ...

    def why_alike(self, pair: Alignment) -> Why | None: ...

    def why_apart(self, pair: Alignment) -> Why | None: ...


def ordered(x: float, y: float) -> tuple[float, float]:
    return (x, y) if x <= y else (y, x)
