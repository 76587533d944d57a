"""Names as things: `Lewy` is `Robert Lewandowski`, and `Bytom` is not `Bytów`. The files are in `data/names/`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from overens.matcher._paths import DATA
from overens.matcher.knowledge.ahead import ReadAhead
from overens.matcher.knowledge.lines import numbered_lines, wordings
from overens.matcher.lang.letters import compact, fold
from overens.matcher.read.reader import Phrase, Reader

__all__ = ["BRANDS", "FIRST_NAMES", "PLACES", "TOWNS", "Named", "Names", "Thing", "read_things"]

BRANDS = "brands"
FIRST_NAMES = "first-names"
_PEOPLE = "people"
PLACES = "places"
TOWNS = "towns"


class Thing(NamedTuple):
    """`kind` is the name of its file. A wording that is also an ordinary word begins with `~`."""

    kind: str
    wordings: tuple[str, ...]


class Named(NamedTuple):
    """The things that a phrase may name. It is `exact` if it is spelt as a name is, with no inflection."""

    things: frozenset[Thing] = frozenset()
    exact: bool = False
    ordinary: bool = True

    def of_kind(self, kind: str) -> int:
        return sum(thing.kind == kind for thing in self.things)


def read_things() -> list[Thing]:
    return [
        Thing(path.stem, tuple(wordings(line, path, number)))
        for path in sorted((DATA / "names").glob("*.txt"))
        for number, line in numbered_lines(path)
        if not line.startswith("#")
    ]


class Names:
    def __init__(self, things: Sequence[Thing], reader: Reader, ahead: ReadAhead) -> None:
        firm: dict[str, dict[Thing, bool]] = defaultdict(dict)
        spare: dict[str, dict[Thing, bool]] = defaultdict(dict)
        for thing in things:
            for wording, index in [
                *((wording, spare if thing.kind == TOWNS else firm) for wording in thing.wordings),
                *((wording, spare) for wording in _short_forms(thing)),
            ]:
                for language in reader.languages:
                    form = ahead.keys(wording.lstrip("~"), language, reader)[0]
                    index[form][thing] = index[fold(form)][thing] = wording[0] == "~"
        self._index = spare | firm

    def named(self, phrase: Phrase) -> Named:
        """A name may be inflected, and follow a preposition: `w Biedronce`."""
        first, *rest = phrase.words
        for exact, keys in ((True, (phrase.form, compact(phrase.meant.split()))), (False, phrase.keys)):
            if found := {thing: is_word for key in keys for thing, is_word in self._index.get(key, {}).items()}:
                return Named(frozenset(found), exact, any(found.values()))
        if rest and first.text in phrase.language.words.prepositions:
            return self.named(Phrase(tuple(rest), phrase.language))._replace(exact=False)
        return _NOBODY


_NOBODY = Named()


def _short_forms(thing: Thing) -> Iterator[str]:
    """What any person may be called, unless another line claims it: `Prus`, `B. Prus` and `Prus Bolesław`."""
    words = thing.wordings[0].lstrip("~").split()
    if thing.kind == _PEOPLE and len(words) > 1 and words[-1].istitle():
        yield from (f"~{words[-1]}", f"~{words[0][0]} {words[-1]}", " ".join(words[-1:] + words[:-1]))
