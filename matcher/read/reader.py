"""From a phrase as typed to its words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from overens.matcher._store import Store
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.lang.letters import compact, fold, is_latin
from overens.matcher.lang.vocabulary import Vocabulary
from overens.matcher.lang.wordlists import WordLists
from overens.matcher.read.lemmas import Lemmatiser
from overens.matcher.read.measures import read_measures
from overens.matcher.read.numbers import read_numbers
from overens.matcher.read.spelling import Speller
from overens.matcher.read.tidying import normalise
from overens.matcher.read.words import Spelling, Word

__all__ = ["Phrase", "Reader", "tokens"]

_MAX_KEYS = 16
_POSSESSIVE = re.compile(r"'s$")
_DECIMAL_COMMA = re.compile(r"(?<![\d,])(\d+),(?!\d00)(?=\d{3}(?!,?\d))")


@dataclass(frozen=True)
class Phrase:
    """Words in one language. One that is not `readable`, in another script or all symbols, is compared as written."""

    words: tuple[Word, ...]
    language: AnswerLanguage
    readable: bool = True

    @cached_property
    def form(self) -> str:
        """What is left of the typing once case, spaces, punctuation and articles are gone."""
        return compact(word.text for word in self.words)

    @property
    def meant(self) -> str:
        return " ".join(word.meant for word in self.words)

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """Shared by phrases that are the same words in other inflections, and in any order that keeps the sense."""
        choices = list(islice(product(*(word.lemmas for word in self.words)), _MAX_KEYS))
        keys = [compact(lemmas) for lemmas in choices]
        if len(self.words) > 1 and self._in_any_order():
            keys += [compact(sorted(lemmas)) for lemmas in choices]
        elif len(self.words) == 2 and self.language.free_order and not all(word.value for word in self.words):
            keys.append(compact(sorted(word.meant for word in self.words)))
        return tuple(dict.fromkeys(keys))

    def is_noun(self, word: Word) -> bool:
        """Not one that may be an adjective, nor one that is made from a verb, as `walking` is."""
        verbal = "v" in word.tags and word.meant.endswith(tuple(self.language.words.gerund_endings))
        return "n" in word.tags and "a" not in word.tags and not verbal

    def _in_any_order(self) -> bool:
        """As `salt and pepper` is, and `czarna kawa`; but not two verbs or two nouns: `brat żony`."""
        if self.words[1].meant == "&":
            return len(self.words) == 3
        nouns = sum(bool(word.value) or self.is_noun(word) for word in self.words)
        return self.language.free_order and nouns < 2 and sum("v" in word.tags for word in self.words) < 2


class Reader:
    """`everyday` holds more words to know in each language. Not for use by two threads at once."""

    def __init__(
        self,
        store: Store,
        everyday: Mapping[AnswerLanguage, Iterable[str]] | None = None,
        languages: Sequence[AnswerLanguage] = LANGUAGES,
        *,
        repair: bool = True,
    ) -> None:
        self.languages = languages
        self.vocabularies = {
            language: Vocabulary(
                store, language.code, language.words.everyday.union((everyday or {}).get(language, ()))
            )
            for language in languages
        }
        self.lemmatisers = {
            language: Lemmatiser(
                language,
                own,
                [other for other in self.vocabularies.values() if other is not own],
                Speller(language, own) if repair else None,
            )
            for language, own in self.vocabularies.items()
        }

    def read(self, text: str, language: AnswerLanguage) -> Phrase:
        normal = normalise(_DECIMAL_COMMA.sub(r"\1.", text) if language.words.decimal_comma else text)
        if not is_latin(normal):
            return Phrase((Word(normal, normal, (normal,), spelling=Spelling.UNKNOWN),), language, readable=False)
        words = list(map(self.lemmatisers[language].word, tokens(normal, language)))
        if governed := words[0].governed:
            words[0] = words[0]._replace(lemmas=tuple(each for each in words[0].lemmas if each not in governed))
        words = list(read_measures(list(read_numbers(words, language.words)), language.words))
        return Phrase(_significant(words, language), language)


def tokens(normal: str, language: AnswerLanguage) -> Iterator[str]:
    """The words of normalised text, with abbreviations written out and contractions split."""
    lists = language.words
    normal = normal if language.own_letters else fold(normal)
    for pattern, replacement in lists.rewrites:
        if pattern.search(normal):
            normal = pattern.sub(replacement, normal) or normal
    for token in normal.split():
        yield from (lists.contractions.get(token) or _POSSESSIVE.sub(" 's", token)).split()


def _significant(words: Sequence[Word], language: AnswerLanguage) -> tuple[Word, ...]:
    """Less articles and particles, with every `and` written one way, so that `R&B` is `RnB`."""
    lists = language.words
    kept = []
    for position, word in enumerate(words):
        inside = position < len(words) - 1
        if word.text in lists.particles or (
            inside and word.text in lists.determiners and not _is_label(word, words[position + 1 :], lists)
        ):
            continue
        if word.text in lists.openers and position == 0 and inside:
            continue
        kept.append(Word("n", "&", ("n",)) if position and inside and word.text in lists.conjunctions else word)
    return tuple(kept or words)


def _is_label(word: Word, rest: Sequence[Word], lists: WordLists) -> bool:
    """Whether an `a` is a letter rather than an article, as in `A plus`, `A and E` or `A4`."""
    code = len(rest) == 1 and len(rest[0].text) == 1 and rest[0].text.isdigit()
    return len(word.text) == 1 and (code or rest[0].text in lists.letter_marks)
