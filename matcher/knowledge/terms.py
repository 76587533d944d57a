"""All that is known of an answer whatever the question, worked out once."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from overens.matcher._store import Store
from overens.matcher.knowledge.ahead import ReadAhead
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.concepts import Concepts
from overens.matcher.knowledge.lexicon import Entry, Lexicon
from overens.matcher.knowledge.names import TOWNS, Named, Names, Thing
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.lang.letters import fold
from overens.matcher.read.asides import Asides
from overens.matcher.read.emoji import Emoji, is_mood
from overens.matcher.read.reader import Phrase, Reader
from overens.matcher.read.words import Spelling, Word

__all__ = ["Meant", "Term", "Terms"]

_CACHE_SIZE = 16_000  # The answers of 200 full tables, and as many half-typed.
_MAX_EMOJI = 3  # A longer row is compared as written.


class Term:
    """A phrase and what it may mean. `values` are by their place among the words."""

    def __init__(self, phrase: Phrase, concepts: Concepts, lexicon: Lexicon, names: Names) -> None:
        self.phrase = phrase
        self.form = phrase.form
        self.keys = frozenset(phrase.keys)
        self.letters = fold(self.form)
        self.meanings = concepts.meanings(phrase)
        self.spelling = max(word.spelling for word in phrase.words)
        self.values = {place: word.value for place, word in enumerate(phrase.words) if word.value}
        self.signs = tuple(word.text for word in phrase.words if word.text in phrase.language.words.signs)
        self._sources = concepts, lexicon, names
        self._hash = hash((self.form, phrase.language))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Term) and self._hash == other._hash and self.phrase == other.phrase)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def translations(self) -> set[str]:
        return self._sources[0].translations(self.meanings, self.phrase.language)

    @cached_property
    def entry(self) -> Entry:
        return self._sources[1].entry(self.phrase)

    @cached_property
    def named(self) -> Named:
        """A town that the concepts list too, such as `Reading`, is an ordinary word."""
        named = self._sources[2].named(self.phrase)
        return named._replace(ordinary=True) if self.meanings.uses and named.of_kind(TOWNS) else named

    @cached_property
    def first_word_named(self) -> Named:
        return self._sources[2].named(Phrase(self.phrase.words[:1], self.phrase.language))

    @property
    def unknown(self) -> bool:
        return self.spelling is Spelling.UNKNOWN and not self.meanings.uses and not self.named.things


class Meant(NamedTuple):
    """What an answer comes to.

    `term` is what rulings and repeats go by. Any of `senses` may be what was meant: an emoji has one for each of its
    words. `options` are the senses of each part of `sofa/couch` or `🍕🍺`, which may be one answer or several.
    """

    term: Term
    senses: tuple[Term, ...]
    options: tuple[tuple[Term, ...], ...] = ()
    remark: str = ""
    pictured: bool = False


class Terms:
    """`texts` holds more wordings, in each language, whose words are to be known."""

    def __init__(
        self,
        topics: Sequence[Topic],
        things: Sequence[Thing],
        store: Store,
        ahead: ReadAhead,
        languages: Sequence[AnswerLanguage] = LANGUAGES,
        texts: Sequence[str] = (),
    ) -> None:
        wordings = [wording for topic in topics for concept in topic.concepts for wording in concept.wordings]
        everyday: Mapping[AnswerLanguage, set[str]] = {
            language: ahead.everyday([*texts, *(w.text for w in wordings if w.language is language)], language)
            for language in languages
        }
        self.reader = Reader(store, everyday, languages)
        self._sources = Concepts(topics, self.reader, ahead), Lexicon(store), Names(things, self.reader, ahead)
        self._emoji = Emoji()
        self.said = lru_cache(maxsize=_CACHE_SIZE)(
            Asides(languages, self._emoji, self._is_listed, self._is_counted).said
        )
        self.of_phrase = lru_cache(maxsize=_CACHE_SIZE)(self._of_phrase)
        self.of_answer = lru_cache(maxsize=_CACHE_SIZE)(self._of_answer)

    def of_words(self, words: Sequence[Word], language: AnswerLanguage) -> Term:
        return self.of_phrase(Phrase(tuple(words), language))

    def of_text(self, text: str, language: AnswerLanguage) -> Term:
        return self.of_phrase(self.reader.read(text, language))

    def _of_phrase(self, phrase: Phrase) -> Term:
        return Term(phrase, *self._sources)

    def _of_answer(self, typed: str, language: AnswerLanguage) -> Meant:
        said = self.said(typed)
        if not said.text:
            term = self.of_text("".join(said.emoji), language)
            things = [emoji for emoji in said.emoji if not is_mood(emoji)] or said.emoji
            if len(things) > _MAX_EMOJI:
                return Meant(term, (term,), pictured=True)
            pictures = tuple(self._pictured("", emoji) for emoji in things)
            return (
                Meant(term, (term,), pictures, pictured=True)
                if pictures[1:]
                else Meant(term, pictures[0], pictured=True)
            )
        term = self.of_text(said.text, language)
        senses: tuple[Term, ...] = (term,)
        if said.emoji and not is_mood(said.emoji[0]) and _unfinished(term.phrase):
            completed = self._pictured(said.text, said.emoji[0])
            senses += tuple(each for each in completed if each.phrase.language is language)
        options = tuple((self.of_text(text, language),) for text in said.options)
        whole = self.of_text(f"{said.text} {said.remark}", language) if said.remark else term
        return Meant(whole, senses, options, said.remark or self._added_by(said.emoji, term))

    def _added_by(self, emoji: Sequence[str], term: Term) -> str:
        """An emoji that shows neither a mood nor the answer itself may narrow it, as a remark does: `sok 🍎`."""
        lemmas = {lemma for word in term.phrase.words for lemma in word.lemmas}
        shown = {each: self._pictured("", each) for each in emoji[:_MAX_EMOJI] if not is_mood(each)}
        itself = any(not (lemmas | term.keys).isdisjoint(sense.keys) for senses in shown.values() for sense in senses)
        return "" if itself else " ".join(sorted(senses[0].form for senses in shown.values()))

    def _pictured(self, before: str, emoji: str) -> tuple[Term, ...]:
        return tuple(self.of_text(f"{before} {word}", language) for word, language in self._emoji.words(emoji))

    def _is_listed(self, text: str) -> bool:
        """Whether the text is, word for word, a name or a wording of the concepts."""
        terms = (self.of_text(text, language) for language in self.reader.languages)
        return any(term.named.exact or term.meanings.listed for term in terms)

    def _is_counted(self, text: str) -> bool:
        firsts = ((self.reader.read(text.split()[0], each).words[0], each.words) for each in self.reader.languages)
        return any(
            word.spelling < Spelling.REPAIRED
            and not {word.text, *word.lemmas}.isdisjoint({*lists.counted, *lists.months})
            for word, lists in firsts
        )


def _unfinished(phrase: Phrase) -> bool:
    """Whether the words need an emoji to say what they are about, as in `zimne 🍺`, `ubrać 🎄` or `no ☕`."""
    lists, last = phrase.language.words, phrase.words[-1]
    small = lists.negations | lists.prepositions | lists.contrasts | lists.determiners | lists.doings
    return bool(last.value or last.text in small or "a" in last.tags or last.tags == "v")
