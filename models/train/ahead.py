"""Work done ahead so that start-up and rounds need not do it: reading the bundled wordings."""

from collections.abc import Sequence

from overens.matcher._store import Store
from overens.matcher.knowledge.ahead import ReadAhead, words_of
from overens.matcher.knowledge.answer_lists import AnswerLists, Lines
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.names import read_things
from overens.matcher.knowledge.terms import Terms
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.lang.vocabulary import Vocabulary
from overens.matcher.read.lemmas import LOAN_ZIPF

__all__ = ["bundled_lists", "read_afresh"]


def bundled_lists() -> list[tuple[str, AnswerLanguage, Lines]]:
    lists, languages = AnswerLists(), {language.code: language for language in LANGUAGES}
    return [(question, languages[code], lists.lines(question)) for question, code in lists.bundled()]


def read_afresh(topics: Sequence[Topic]) -> tuple[Terms, ReadAhead]:
    """The words of the concepts, lists and names become everyday words, which are never taken for slips.

    A word of the lists or names that is common in another language stays a loan from there.
    """
    store, things, lists = Store(), read_things(), bundled_lists()
    names = [wording for thing in things for wording in thing.wordings]
    concepts = [wording for topic in topics for concept in topic.concepts for wording in concept.wordings]
    everyday = {}
    for language in LANGUAGES:
        others = [Vocabulary(store, other.code) for other in LANGUAGES if other is not language]
        answers = [wording for _, its, lines in lists if its is language for line in lines for wording in line]
        own = {word for word in words_of(answers + names, language) if all(v.zipf(word) < LOAN_ZIPF for v in others)}
        everyday[language.code] = sorted(own | words_of((w.text for w in concepts if w.language is language), language))
    ahead = ReadAhead(everyday, {})
    return Terms(topics, things, store, ahead), ahead
