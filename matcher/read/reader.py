"""From an answer as typed to its words, through a spaCy pipeline for each language."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from spacy.tokenizer import Tokenizer
from spacy.util import get_lang_class
from spacy.vocab import Vocab

from overens.matcher._store import Store
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.lang.letters import compact, fold, is_latin
from overens.matcher.lang.vocabulary import Vocabulary
from overens.matcher.lang.wordlists import WordLists
from overens.matcher.read.lemmas import Lemmatiser, Spelling, Word
from overens.matcher.read.numbers import read_numbers
from overens.matcher.read.spelling import Speller
from overens.matcher.read.tidying import normalise

__all__ = ["Phrase", "Reader"]

_MAX_KEYS = 16
_MAX_STRINGS = 50_000
_POSSESSIVE = re.compile(r"'s$")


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
        """Shared by phrases that are the same words in other inflections. Polish, and lists, may be in any order."""
        choices = list(islice(product(*(word.lemmas for word in self.words)), _MAX_KEYS))
        keys = [compact(lemmas) for lemmas in choices]
        if len(self.words) > 1 and (self.language.free_order or self.words[1].meant == "&"):
            keys += [compact(sorted(lemmas)) for lemmas in choices]
        return tuple(dict.fromkeys(keys))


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
        self._tokenisers = {language: _tokeniser(language) for language in languages}

    def read(self, text: str, language: AnswerLanguage) -> Phrase:
        normal = normalise(text)
        if not is_latin(normal):
            return Phrase((Word(normal, normal, (normal,), spelling=Spelling.UNKNOWN),), language, readable=False)
        if not language.own_letters:
            normal = fold(normal)
        if len(self._tokenisers[language].vocab.strings) > _MAX_STRINGS:  # spaCy keeps every string that it sees.
            self._tokenisers[language] = _tokeniser(language)
        doc = self.lemmatisers[language](self._tokenisers[language](normal))
        words = list(read_numbers(doc.user_data["words"], language.words))
        return Phrase(_significant(words, language), language)


def _tokeniser(language: AnswerLanguage) -> Tokenizer:
    """spaCy's tokeniser with the language's contractions, which is all that normalised text still needs.

    Its stock rules are slow to load, and would cut `2.5` and real words such as `wed` and `id`.
    """
    stock = get_lang_class(language.code).Defaults.tokenizer_exceptions
    contractions = {text: rule for text, rule in stock.items() if "'" in text and text.islower()}
    return Tokenizer(Vocab(), contractions, suffix_search=_POSSESSIVE.search)


def _significant(words: Sequence[Word], language: AnswerLanguage) -> tuple[Word, ...]:
    """Less articles and particles, with every `and` written one way, so that `R&B` is `RnB`."""
    lists = language.words
    kept = []
    for position, word in enumerate(words):
        inside = position < len(words) - 1
        if word.text in lists.particles or (
            inside and word.text in lists.determiners and not _is_label(word, words[position + 1], lists)
        ):
            continue
        if word.text in lists.openers and position == 0 and inside:
            continue
        kept.append(Word("n", "&", ("n",)) if position and inside and word.text in lists.conjunctions else word)
    return tuple(kept or words)


def _is_label(word: Word, following: Word, lists: WordLists) -> bool:
    """Whether an `a` is a letter rather than an article, as in `A plus` or `A and E`."""
    return len(word.text) == 1 and following.text in lists.letter_marks
