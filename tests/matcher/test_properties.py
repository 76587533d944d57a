from datetime import date

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from overens.eval.labelled import SETS, read_rounds
from overens.matcher.compare.evidence import FEATURES
from overens.matcher.decide.classifier import Classifier
from overens.matcher.knowledge.concept_files import bundled_files, read_topics
from overens.matcher.knowledge.names import read_things
from overens.matcher.lang import LANGUAGES

ROUNDS = read_rounds(SETS / "speech-validation.jsonl")
QUESTIONS = st.sampled_from(["", *(round_.question for round_ in ROUNDS)])
CHOICES = st.sampled_from(["pl", "en", "auto"])
ENGLISH = LANGUAGES[0]


def counts(judgement):
    return judgement.verdict == "match" or judgement.confidence >= 0.5


WRITINGS = [
    (st.integers(-3000, 3000), [str, "{:+}".format]),
    (st.decimals(0, 99, places=2), ["{}".format, lambda x: f"{x}".replace(".", ","), lambda x: f"{x.normalize():f}"]),
    (st.integers(1, 600), ["{} min".format, "{} minutes".format, lambda x: f"{60 * x} sec"]),
    (st.integers(1, 99), ["{}km".format, lambda x: f"{1000 * x} m"]),
    (st.sampled_from(range(1930, 2000, 10)), ["{}s".format, lambda x: f"the {x % 100}'s"]),
    (st.dates(date(1900, 1, 1), date(2099, 1, 1)), [str, "{:%d.%m.%Y}".format, "{0.day} {0:%B} {0.year}".format]),
    (st.times().map(lambda x: x.replace(second=0, microsecond=0, fold=0)), ["{:%I:%M %p}".format, "{:%I.%M%p}".format]),
]


@settings(max_examples=300)
@given(st.data(), st.sampled_from(WRITINGS), QUESTIONS)
def test_values_match_only_when_equal(referee, data, kind, question):
    values, writings = kind
    x, y = data.draw(values), data.draw(values)
    first, second = (data.draw(st.sampled_from(writings)) for _ in range(2))
    assert referee.judge(first(x), second(x), question, "en").verdict == "match"
    assert counts(referee.judge(first(x), second(y), question, "en")) == (x == y)


ASIDES = [
    "maybe {}",
    "{} lol",
    "np. {}",
    "chyba {}",
    "{} xd",
    "2. {}",
    "- {}",
    "{} :)",
    "{} 😂",
    "{}, I guess",
    "{} (lol)",
]
PLAIN_PAIRS = [
    (round_.a[label.a], round_.b[label.b], round_.question)
    for round_ in read_rounds(SETS / "validation.jsonl")
    for label in round_.matches + round_.traps
    if round_.a[label.a].isalpha()
]


@settings(max_examples=300)
@given(st.sampled_from(PLAIN_PAIRS), st.sampled_from(ASIDES), CHOICES)
def test_an_aside_never_changes_a_verdict(referee, pair, aside, language):
    a, b, question = pair
    plain, padded = (referee.judge(text, b, question, language) for text in (a, aside.format(a)))
    assert (padded.verdict, padded.confidence) == (plain.verdict, plain.confidence)


MASHES = st.sampled_from(["asdf", "qwertyuiop", "zxcvbnm", "qwrtpsd12", "abcdefghijklmnopqrstuvwxyz"]).flatmap(
    lambda keys: st.randoms(use_true_random=True).map(lambda dice: "".join(dice.choices(keys, k=dice.randint(6, 10))))
)


@settings(max_examples=300)
@given(MASHES, MASHES | st.sampled_from([answer for round_ in ROUNDS for answer in round_.a]), QUESTIONS, CHOICES)
def test_a_keyboard_mash_never_counts(referee, a, b, question, language):
    assume(a != b)
    assert not counts(referee.judge(a, b, question, language))


PEOPLE = [thing.wordings for thing in read_things() if thing.kind == "people"]


@settings(max_examples=300)
@given(st.sampled_from(PEOPLE), st.sampled_from(PEOPLE), QUESTIONS, CHOICES)
def test_two_people_never_count_as_one(referee, one, other, question, language):
    assume(set(one).isdisjoint(other))
    assert not counts(referee.judge(one[-1].lstrip("~"), other[0].lstrip("~"), question, language))


def test_a_noun_of_the_concepts_matches_its_plural(referee):
    concepts = (concept for topic in read_topics(bundled_files()) for concept in topic.concepts)
    words = {w.text for concept in concepts for w in concept.wordings if w.language is ENGLISH and w.text.islower()}
    nouns = {word for word in words if word.isalpha() and len(word) > 3 and word[-1] != "s" and f"{word}s" in words}
    assert len(nouns) > 300
    apart = {f"{noun}s" for noun in nouns if referee.judge(noun, f"{noun}s", language="en").verdict != "match"}
    assert apart <= ENGLISH.words.changing_plurals


@pytest.mark.parametrize("leaning", [1, -1])
def test_evidence_moves_the_confidence_only_its_own_way(leaning):
    classifier, dice = Classifier.load(), np.random.default_rng(0)
    rows = dice.uniform(-1, 2, (50, len(FEATURES))).astype(np.float32)
    before = classifier.predict(rows)[0]
    moves = [
        leaning * (classifier.predict(rows + step)[0] - before)
        for feature, step in zip(FEATURES, np.eye(len(FEATURES), dtype=np.float32), strict=True)
        if feature.leaning == leaning
    ]
    assert np.min(moves) > -1e-9
    assert np.max(moves) > 0
