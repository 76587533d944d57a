"""The cases that need no classifier."""

from enum import Enum

from overens.engine.verdicts import Verdict
from overens.matcher.embed.context import Reply
from overens.matcher.knowledge.names import FIRST_NAMES, PLACES
from overens.matcher.knowledge.terms import Term
from overens.matcher.lang.wordlists import WordLists
from overens.matcher.read.spelling import SHORTEST_SLIP, is_slip
from overens.matcher.read.words import Agreement, Spelling, Word

__all__ = ["Rule", "by_lists", "by_rule", "far_apart", "homographs", "linked_apart", "same_words", "two_names"]

_CODE_LETTERS = 3  # Up to this length, a word before a sign is a code: a grade, a blood group or a note.


class Rule(Enum):
    """Each has its verdict and the code of its reason."""

    SAME = Verdict.MATCH, "same"
    INFLECTION = Verdict.MATCH, "inflection"
    SPELLING = Verdict.MATCH, "spelling"
    VALUE = Verdict.MATCH, "value"
    NAME = Verdict.MATCH, "name"
    DECLARED = Verdict.MATCH, "synonym"
    DECLARED_TRANSLATION = Verdict.MATCH, "translation"
    DECLARED_ANSWER = Verdict.MATCH, "context"
    PERHAPS_VALUE = Verdict.ASK, "value"
    PERHAPS_NAME = Verdict.ASK, "name"
    DIFFERENT_NAME = Verdict.NO, "different_name"
    NUMBER = Verdict.NO, "number"
    LETTER = Verdict.NO, "letter"
    SIGN = Verdict.NO, "sign"
    UNREADABLE = Verdict.NO, "unknown"
    SIBLING = Verdict.NO, "sibling"
    UNRELATED = Verdict.NO, "unrelated"

    def __init__(self, verdict: Verdict, code: str) -> None:
        self.verdict = verdict
        self.code = code


def by_rule(a: Term, b: Term) -> Rule | None:
    """The first rule that settles the pair, whatever the question."""
    if rule := same_words(a, b) or _declared(a, b):
        return rule
    if not (a.phrase.readable and b.phrase.readable):
        return Rule.UNREADABLE
    return _by_signs(a, b) or _by_values(a, b) or _by_names(a, b) or _by_letters(a, b) or _by_slip(a, b)


def by_lists(a: Reply, b: Reply) -> Rule | None:
    """For a user's own answer list, which is taken at its word as a bundled one is not."""
    together = a.placing and b.placing and not a.placing.lines.isdisjoint(b.placing.lines)
    return (same_words(a.term, b.term) or Rule.DECLARED_ANSWER) if together else None


def far_apart(a: Term, b: Term) -> Rule:
    """For two answers that are not worth weighing."""
    return Rule.SIBLING if a.meanings.beside(b.meanings) else Rule.UNRELATED


def same_words(a: Term, b: Term) -> Rule | None:
    """Whether these are the same words, however typed or inflected."""
    if a.form == b.form:
        return Rule.SAME
    if a.keys.isdisjoint(b.keys) or _only_share_a_form(a, b):
        return None
    if a.values and b.values and _besides_values(a) == _besides_values(b):
        return Rule.VALUE if any(value.number is None for value in a.values.values()) else Rule.SAME
    return Rule.SPELLING if Spelling.REPAIRED in (a.spelling, b.spelling) or a.letters == b.letters else Rule.INFLECTION


def two_names(a: Term, b: Term) -> bool:
    """Known names of different things, unless one is part of the other, as `Adam` is of `Adam Małysz`.

    Places are not named so: `New Mexico` is no `Mexico`.
    """
    x, y = a.named, b.named
    words_a, words_b = ({word.text for word in term.phrase.words} for term in (a, b))
    part = (words_a < words_b or words_b < words_a) and not (x.of_kind(PLACES) and y.of_kind(PLACES))
    return x.exact and y.exact and not part and x.things.isdisjoint(y.things)


def linked_apart(a: Term, b: Term) -> bool:
    """Values with different prepositions: `from 5pm` and `by 5pm`."""
    x, y = (term.phrase.language.words.prepositions & {word.text for word in term.phrase.words} for term in (a, b))
    return bool(a.values and b.values and x and y and x.isdisjoint(y) and a.phrase.language is b.phrase.language)


def _only_share_a_form(a: Term, b: Term) -> bool:
    """`Daniela` is a form of `Daniel`, `glasses` of `glass` and `boxing` of `box`, yet each is a thing of its own."""
    differing = [(x, y) for x, y in zip(a.phrase.words, b.phrase.words, strict=False) if x.meant != y.meant]
    lists = a.phrase.language.words
    if len(a.phrase.words) == 1 and any(word.meant in lists.changing_plurals for each in differing for word in each):
        return True
    plurals = [_is_plural(x, y, lists) or _is_plural(y, x, lists) for x, y in differing]
    if _namesakes(a, b) and not (all(plurals) and a.meanings.uses and b.meanings.uses):
        return True
    if all(plural or x.lemmas[0] == y.lemmas[0] for plural, (x, y) in zip(plurals, differing, strict=True)):
        return False
    if homographs(a, b):
        return True
    x, y = a.meanings, b.meanings
    together = any(not (x.uses[concept].loose or y.uses[concept].loose) for concept in x.uses.keys() & y.uses.keys())
    return x.listed and y.listed and not together and a.translations.isdisjoint(b.translations)


def homographs(a: Term, b: Term) -> bool:
    """Whether one only looks like a form of the other: `liście` of `list`, `fizyka` of `fizyk`, `rose` of `rise`.

    It is then an everyday noun in its own right, and the two do not translate alike, as a noun and its plural would.
    """
    if len(a.phrase.words) + len(b.phrase.words) > 2 or a.letters == b.letters or (a.values and b.values):
        return False
    for term, other in ((a, b), (b, a)):
        word, lemma = term.phrase.words[0], other.phrase.words[0].lemmas[0]
        own_noun = word.lemmas[0] == word.text and term.meanings.listed and term.phrase.is_noun(word)
        if lemma in word.governed or (own_noun and lemma in word.lemmas[1:]):
            if not other.meanings.listed:
                return len(other.form) < len(term.form)  # A rare word that adds an ending is a form: `kota`, `kot`.
            return term.translations.isdisjoint(other.translations)
    return False


def _namesakes(a: Term, b: Term) -> bool:
    """Two names of which one only looks like a form of the other."""
    return two_names(a, b) and a.letters != b.letters and not (a.named.ordinary and b.named.ordinary)


def _is_plural(word: Word, of: Word, lists: WordLists) -> bool:
    regular = any(of.meant.endswith(one) and word.meant.endswith(many) for one, many in lists.plural_endings)
    return regular and of.meant in word.lemmas and "n" in of.tags


def _declared(a: Term, b: Term) -> Rule | None:
    """Whether a user's own concepts put the two on one line."""
    x, y = a.meanings.uses, b.meanings.uses
    if any(not (concept.topic.bundled or x[concept].scoped or y[concept].scoped) for concept in x.keys() & y.keys()):
        return Rule.DECLARED if a.phrase.language is b.phrase.language else Rule.DECLARED_TRANSLATION
    return None


def _by_signs(a: Term, b: Term) -> Rule | None:
    """`A+` is not `A-`, `B+` or `A`."""
    if not (a.signs or b.signs):
        return None
    x, y = ([word for word in term.phrase.words if word.text not in term.signs] for term in (a, b))
    if not all(len(words) == 1 and (words[0].value or len(words[0].text) <= _CODE_LETTERS) for words in (x, y)):
        return None
    if set(x[0].lemmas).isdisjoint(y[0].lemmas):
        return (Rule.NUMBER if x[0].value and y[0].value else Rule.LETTER) if a.signs and b.signs else None
    return Rule.SIGN if a.signs != b.signs else None


def _by_values(a: Term, b: Term) -> Rule | None:
    """For answers that differ in nothing but their values. `two` and `second` agree, but are left open."""
    if not a.values or len(a.values) != len(b.values) or _besides_values(a) != _besides_values(b):
        return None
    pairs = list(zip(a.values.values(), b.values.values(), strict=True))
    agreements = {x.agreement(y) for x, y in pairs}
    if Agreement.DIFFERENT in agreements:
        return Rule.NUMBER
    if Agreement.PERHAPS in agreements:
        return Rule.PERHAPS_VALUE
    if linked_apart(a, b):
        return None
    ranks = {any(lemma.endswith(".") for lemma in word.lemmas) for term in (a, b) for word in term.phrase.words}
    return None if len(ranks) > 1 and all(None not in (x.number, y.number) for x, y in pairs) else Rule.VALUE


def _by_names(a: Term, b: Term) -> Rule | None:
    """Two ordinary words that happen to be one thing's names (`rob`, `bob`) are left open."""
    x, y = a.named, b.named
    if shared := x.things & y.things:
        if x.ordinary and y.ordinary:
            return None
        alone = any(x.of_kind(thing.kind) == y.of_kind(thing.kind) == 1 for thing in shared)
        return Rule.NAME if alone else Rule.PERHAPS_NAME
    if not a.keys.isdisjoint(b.keys) and _namesakes(a, b):
        return Rule.DIFFERENT_NAME
    short, full = sorted((a, b), key=lambda term: (len(term.phrase.words), len(term.form)))
    if _is_surname_of(short, full):
        return Rule.PERHAPS_NAME if short.named.things else Rule.NAME
    return None


def _is_surname_of(short: Term, full: Term) -> bool:
    """Of someone whom no file lists: `Nowak` or `J. Nowak`, and `Jan Nowak`."""
    if len(full.phrase.words) != 2 or len(short.phrase.words) > 2 or short.meanings.uses or full.meanings.uses:
        return False
    (first, last), (*initial, surname) = full.phrase.words, short.phrase.words
    if surname.text != last.text or surname.value or any(word.text != first.text[0] for word in initial):
        return False
    named = full.first_word_named
    return named.exact and named.of_kind(FIRST_NAMES) > 0 and not named.ordinary


def _by_letters(a: Term, b: Term) -> Rule | None:
    """The same words but for a letter: `vitamin A`, `vitamin E`."""
    (*rest_a, x), (*rest_b, y) = a.phrase.words, b.phrase.words
    letters = len(x.text) == len(y.text) == 1 and (x.text + y.text).isalpha()
    return Rule.LETTER if letters and [word.lemmas for word in rest_a] == [word.lemmas for word in rest_b] else None


def _by_slip(a: Term, b: Term) -> Rule | None:
    """A string that is no word, and a slip from the partner's: alone, `walz` is likelier to be `walk` than `waltz`."""
    right, wrong = (a, b) if a.spelling < b.spelling else (b, a)
    if not right.spelling < Spelling.REPAIRED <= wrong.spelling or len(a.phrase.words) != len(b.phrase.words):
        return None
    (x, y), *more = ((x, y) for x, y in zip(wrong.phrase.words, right.phrase.words, strict=True) if x != y)
    slip = not more and len(right.letters) >= SHORTEST_SLIP and is_slip(x.text, y.text, right.phrase.language)
    return Rule.SPELLING if slip and not wrong.named.exact else None


def _besides_values(term: Term) -> list[str]:
    """Its words less prepositions, with a gap for each value: `season 2` is not `2 seasons`."""
    prepositions = term.phrase.language.words.prepositions
    return ["" if word.value else word.lemmas[-1] for word in term.phrase.words if word.text not in prepositions]
