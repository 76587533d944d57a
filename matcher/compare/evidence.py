"""All that the comparers say of two answers. The order of the two is of no account."""

from itertools import chain
from typing import NamedTuple, get_type_hints

from rapidfuzz.distance import OSA

from overens.matcher.compare.alignment import Alignment, align
from overens.matcher.compare.closeness import Closeness, closeness
from overens.matcher.compare.features import Comparison
from overens.matcher.compare.letters import Letters, letters
from overens.matcher.compare.links import PLAINLY_UNDER, Links, scoped_links
from overens.matcher.compare.lists import Lists, lists
from overens.matcher.compare.shape import Shape, shape
from overens.matcher.embed.context import Reply
from overens.matcher.embed.questions import Question
from overens.matcher.knowledge.terms import Terms

__all__ = ["COMPARERS", "FEATURES", "Evidence", "Feature", "gather", "worth_weighing"]

# Further apart than this, with nothing else in common, answers are unrelated: by how many of the two a list holds.
_NEAR = (0.16, 0.2, 0.27)


class Evidence(NamedTuple):
    pair: Alignment
    closeness: Closeness
    letters: Letters
    shape: Shape
    lists: Lists
    whole: Links
    core: Links
    rest: Links

    @property
    def comparisons(self) -> tuple[Comparison, ...]:
        return self[1:]

    @property
    def numbers(self) -> tuple[float, ...]:
        return tuple(chain(*self.comparisons))


class Feature(NamedTuple):
    """`leaning` is 1 if it speaks for a match, -1 if against, and 0 if it only qualifies the others."""

    comparer: str
    name: str
    leaning: int


COMPARERS = Evidence._fields[1:]
FEATURES = tuple(
    Feature(comparer, name, getattr(hint, "__metadata__", (0,))[0])
    for comparer in COMPARERS
    for name, hint in get_type_hints(get_type_hints(Evidence)[comparer], include_extras=True).items()
)


def worth_weighing(a: Reply, b: Reply) -> bool:
    """A quick test that spares the classifier most of a round's pairs."""
    x, y = a.term, b.term
    near = _NEAR[a.listed.whole + b.listed.whole]
    return bool(
        a.vector @ b.vector >= near
        or a.listed.sense @ b.listed.sense >= near
        or ((a.core is not x or b.core is not y) and a.core_vector @ b.core_vector >= near + 0.1)
        or not a.traits.isdisjoint(b.traits)
        or not a.listed.lines.isdisjoint(b.listed.lines)
        or (a.placing and b.placing and a.placing.chances @ b.placing.chances > 0.05)
        or x.meanings.mention(y.form)
        or y.meanings.mention(x.form)
        or x.meanings.under(y.meanings)
        or y.meanings.under(x.meanings)
        or max(x.entry.under(y.entry), y.entry.under(x.entry)) > PLAINLY_UNDER
        or OSA.normalized_similarity(x.letters, y.letters) >= 0.7
    )


def gather(a: Reply, b: Reply, question: Question, terms: Terms) -> Evidence:
    pair = align(a, b, question)
    return Evidence(pair, closeness(pair), letters(pair), shape(pair), lists(pair), *scoped_links(pair, terms))
