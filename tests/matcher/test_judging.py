import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overens.matcher._paths import DATA
from overens.matcher.decide.rules import Rule

EXPECTED = {
    "=": lambda judgement: judgement.verdict == "match",
    "!=": lambda judgement: judgement.verdict != "match",
    "~": lambda judgement: judgement.verdict != "no",
    "?": lambda judgement: judgement.verdict == "ask",
    "<>": lambda judgement: judgement.verdict != "match" and judgement.confidence < 0.5,
}


def cases():
    for line in Path(__file__).with_name("cases.txt").read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"(en|pl|auto): ?(.*)", line):
            language, question = heading.groups()
        elif line and not line.startswith("#"):
            a, sign, b = re.split(r" (!?=|~|\?|<>) ", line)
            yield pytest.param(language, question, a, b, sign, id=line)


@pytest.mark.parametrize(("language", "question", "a", "b", "sign"), list(cases()))
def test_case(referee, language, question, a, b, sign):
    for choice in {language, "auto"}:
        judgement = referee.judge(a, b, question, choice)
        assert EXPECTED[sign](judgement), judgement
        assert referee.judge(b, a, question, choice) == judgement


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("towel ", "towel"),
        ("  ręcznik", "ręcznik"),
        ("sok\u00a0jabłkowy", "sok jabłkowy"),
        ("ge\u0328s\u0301", "gęś"),
        ("ka\u200bwa", "KAWA"),
        ("ｐｉｚｚａ", "pizza 🍕"),
    ],
)
def test_invisible_differences_are_none(referee, a, b):
    judgement = referee.judge(a, b)
    assert (judgement.verdict, judgement.confidence, judgement.reason.code) == ("match", 1, "same")


@pytest.mark.parametrize(
    ("a", "b", "code"),
    [
        ("psy", "pies", "inflection"),
        ("ogurek", "ogórek", "spelling"),
        ("sofa", "couch", "synonym"),
        ("kot", "cat", "translation"),
        ("games", "computer game", "context"),
        ("tools", "hammer", "narrower"),
        ("apple", "pear", "sibling"),
        ("honest", "dishonest", "opposite"),
        ("horse", "house", "lookalike"),
        ("6", "seven", "number"),
        ("half an hour", "30 min", "value"),
        ("A+", "A-", "sign"),
        ("Lewy", "Robert Lewandowski", "name"),
        ("🍕", "pizza", "emoji"),
        ("tea/coffee", "tea", "several"),
        ("Mercury (planet)", "Mercury (element)", "remark"),
        ("cloud", "fork", "unrelated"),
        (" ", "fork", "blank"),
    ],
)
def test_the_reason_names_what_decided(referee, a, b, code):
    assert referee.judge(a, b, "What do you associate with a computer?").reason.code == code


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({}, "„młotek” to węższe pojęcie niż „narzędzia”."),
        ({"question": "What do you need to build a house?"}, "“młotek” is more specific than “narzędzia”."),
        ({"language": "pl", "reason_language": "en"}, "“młotek” is more specific than “narzędzia”."),
    ],
)
def test_the_reason_is_in_the_language_asked_for_or_detected(referee, options, text):
    assert referee.judge("narzędzia", "młotek", **options).reason.text == text


@pytest.mark.parametrize("words", ["a very long answer ", "we all went down to the river ", "zażółć gęślą jaźń "])
def test_a_rambling_answer_does_not_match_by_its_length(referee, words):
    rambling, question = (words * 9)[:100], "What would you take to a desert island?"
    assert referee.judge(rambling, "Thursday", question).verdict == "no"
    assert referee.judge(rambling, words.split()[2], question).verdict != "match"


@pytest.mark.parametrize("language", ["pl", "en"])
def test_a_doubt_over_letters_is_not_put_as_one_of_meaning(referee, language):
    judgement = referee.judge("lody", "lód", "Co jest zimne?", reason_language=language)
    assert (judgement.verdict, judgement.reason.code) == ("ask", "lookalike")


def test_braces_in_an_answer_stay_text(referee):
    assert "{b}" in referee.judge("{b}", "{0.__class__}").reason.text


FRAGMENTS = st.sampled_from(
    [*"aą1 .,'-&+#%²½Ⅷ٣ßİ\u0301\u200d\x00🇵", "the ", "nie ", "and ", "hundred ", "się", "'s", "kot"]
)
ANSWERS = st.text(max_size=100) | st.lists(FRAGMENTS, max_size=12).map("".join)


@settings(max_examples=400)
@given(ANSWERS, ANSWERS, ANSWERS, st.sampled_from(["pl", "en", "auto"]))
def test_any_text_gets_one_verdict_in_either_order(referee, a, b, question, language):
    judgement = referee.judge(a, b, question, language)
    assert 0 <= judgement.confidence <= 1
    assert judgement.verdict != "no" or judgement.confidence < 0.5
    assert referee.judge(b, a, question, language) == judgement
    assert referee.judge(a, a, question, language).reason.code in ("same", "blank")


def test_a_narrower_reason_says_which_way(referee):
    assert [referee.judge(*pair).reason.narrower for pair in [("hammer", "tools"), ("tools", "hammer")]] == ["a", "b"]
    assert referee.judge("sofa", "couch").reason.narrower is None


def test_every_reason_has_a_sentence_in_both_languages():
    sentences = tomllib.loads((DATA / "reasons.toml").read_text(encoding="utf-8"))
    assert sentences["pl"].keys() == sentences["en"].keys() >= {rule.code for rule in Rule}
