"""What the referee must be told of a language."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from overens.engine.verdicts import Language
from overens.matcher._store import Form
from overens.matcher.lang.vocabulary import Vocabulary
from overens.matcher.lang.wordlists import WordLists

__all__ = ["Analyser", "AnswerLanguage", "Lemma", "stored_lemmas"]


class Lemma(NamedTuple):
    """A dictionary form with its parts of speech: any of `n`, `v`, `a` (adjective) and `r` (adverb).

    It is `governed` if the word can be a form of it only after another word, as `liście` is of `list` in `w liście`.
    """

    text: str
    tags: str
    governed: bool = False


Analyser = Callable[[str], list[Lemma]]


@dataclass(frozen=True, eq=False)
class AnswerLanguage:
    """A language that answers are read in. `page` is the language in which its players are given reasons."""

    code: str
    page: Language = field(repr=False)
    words: WordLists = field(repr=False)
    analyser: Callable[[Vocabulary], Analyser] = field(repr=False)
    own_letters: str = field(default="", repr=False)  # One of these gives the language away. With none, accents drop.
    free_order: bool = field(default=False, repr=False)  # Whether `czarna kawa` is `kawa czarna`.
    head_last: bool = field(default=False, repr=False)  # Whether a phrase ends with the word that the rest describe.


def stored_lemmas(form: Form | None) -> list[Lemma]:
    """Those that the lexicon keeps for a form. An empty one is the word itself."""
    if form is None:
        return []
    return [Lemma(text or form.text, tags) for text, tags in (item.split(":") for item in form.lemmas.split())]
