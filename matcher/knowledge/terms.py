"""All that is known of a phrase whatever the question, worked out once."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from overens.matcher._store import Store
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.concepts import Concepts, everyday_words
from overens.matcher.knowledge.lexicon import Entry, Lexicon
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.lang.letters import fold
from overens.matcher.read.lemmas import Spelling, Word
from overens.matcher.read.reader import Phrase, Reader
from overens.matcher.read.tidying import normalise

__all__ = ["Term", "Terms"]

_CACHE_SIZE = 12_000


class Term:
    """`numbers` and `labels` (the C of `vitamin C`) are by their place among the words."""

    def __init__(self, phrase: Phrase, concepts: Concepts, lexicon: Lexicon) -> None:
        self.phrase = phrase
        self.form = phrase.form
        self.keys = frozenset(phrase.keys)
        self.meanings = concepts.meanings(phrase)
        self.spelling = max(word.spelling for word in phrase.words)
        self.numbers = {place: word.value for place, word in enumerate(phrase.words) if word.value}
        last = phrase.words[-1].text
        self.labels = {len(phrase.words) - 1: last} if len(last) == 1 and last.isalpha() else {}
        self._concepts = concepts
        self._lexicon = lexicon
        self._hash = hash(phrase)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Term) and self._hash == other._hash and self.phrase == other.phrase)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def translations(self) -> set[str]:
        return self._concepts.translations(self.meanings, self.phrase.language)

    @cached_property
    def entry(self) -> Entry:
        return self._lexicon.entry(self.phrase)

    @cached_property
    def text(self) -> str:
        """What the encoder reads: the plainest spelling of the phrase, whose vector is likeliest to be ready."""
        if self.meanings.wording:
            return normalise(self.meanings.wording)
        first, *rest = self.phrase.words
        return self.phrase.meant if rest or first.value else first.lemmas[0]

    @cached_property
    def letters(self) -> str:
        return fold(self.form)

    @property
    def unknown(self) -> bool:
        return self.spelling is Spelling.UNKNOWN and not self.meanings.uses


class Terms:
    def __init__(self, topics: Sequence[Topic], store: Store, languages: Sequence[AnswerLanguage] = LANGUAGES) -> None:
        self.reader = Reader(store, everyday_words(topics), languages)
        self._concepts = Concepts(topics, self.reader)
        self._lexicon = Lexicon(store)
        self.of_phrase = lru_cache(maxsize=_CACHE_SIZE)(self._of_phrase)
        self.of_text = lru_cache(maxsize=_CACHE_SIZE)(self._of_text)

    def of_words(self, words: Sequence[Word], language: AnswerLanguage) -> Term:
        return self.of_phrase(Phrase(tuple(words), language))

    def _of_phrase(self, phrase: Phrase) -> Term:
        return Term(phrase, self._concepts, self._lexicon)

    def _of_text(self, text: str, language: AnswerLanguage) -> Term:
        return self.of_phrase(self.reader.read(text, language))
