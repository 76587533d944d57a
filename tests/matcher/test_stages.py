import shutil
import sqlite3

import pytest

from overens.matcher import Referee, SetupError
from overens.matcher._paths import DATA, MODELS
from overens.matcher._store import LEXICON, Store
from overens.matcher.embed.encoder import PhraseModel
from overens.matcher.knowledge.lexicon import Lexicon
from overens.matcher.lang import LANGUAGES
from overens.matcher.lang.polish import polish_fallback
from overens.matcher.read.reader import Reader
from overens.matcher.read.words import Spelling

SPOKEN = {language.code: language for language in LANGUAGES}


@pytest.fixture(scope="module")
def reader():
    return Reader(Store())


@pytest.mark.parametrize(
    ("language", "text", "lemma", "spelling"),
    [
        ("pl", "psów", "pies", Spelling.RIGHT),
        ("pl", "ludzie", "człowiek", Spelling.RIGHT),
        ("pl", "reczniki", "ręcznik", Spelling.RESTORED),
        ("pl", "łyzka", "łyżka", Spelling.RESTORED),
        ("pl", "zeby", "ząb", Spelling.RESTORED),
        ("pl", "hrzan", "chrzan", Spelling.REPAIRED),
        ("en", "overslept", "oversleep", Spelling.RIGHT),
        ("en", "pidgeons", "pigeon", Spelling.REPAIRED),
        ("en", "xqzt", "xqzt", Spelling.UNKNOWN),
    ],
)
def test_lemmas(reader, language, text, lemma, spelling):
    (word,) = reader.read(text, SPOKEN[language]).words
    assert (word.lemmas[0], word.spelling) == (lemma, spelling)


@pytest.mark.parametrize(
    ("language", "text", "other"),
    [
        ("pl", "woda", "wóda"),
        ("pl", "niepalenie", "palić"),
        ("en", "hoping", "hop"),
        ("en", "news", "new"),
        ("en", "lighter", "light"),
        ("en", "seed", "see"),
    ],
)
def test_no_false_lemma(reader, language, text, other):
    assert other not in reader.read(text, SPOKEN[language]).keys


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("en", "two hundred and five", ["205"]),
        ("en", "one two", ["1", "2"]),
        ("en", "3 million", ["3000000"]),
        ("pl", "dwa tysiące pięćset trzy", ["2503"]),
        ("pl", "10 000", ["10000"]),
        ("pl", "2,5", ["5/2"]),
    ],
)
def test_numbers(reader, language, text, values):
    assert [word.value.sure[0] for word in reader.read(text, SPOKEN[language]).words] == values


def test_polish_without_morfeusz(reader):
    analyse = polish_fallback(reader.vocabularies[SPOKEN["pl"]])
    for word, lemma in [("psy", "pies"), ("ręczniki", "ręcznik"), ("pływanie", "pływać")]:
        assert lemma in [found.text for found in analyse(word)]
    assert analyse("ogurek") == []


@pytest.mark.parametrize(("language", "narrow", "broad"), [("en", "hammers", "tool"), ("pl", "młotek", "narzędzia")])
def test_the_hierarchy_points_one_way(reader, language, narrow, broad):
    below, above = (Lexicon(Store()).entry(reader.read(text, SPOKEN[language])) for text in (narrow, broad))
    assert below.under(above) > 0
    assert above.under(below) == 0


def test_a_lexicon_of_another_format_is_refused(tmp_path):
    copy = shutil.copy(LEXICON, tmp_path / "lexicon.sqlite")
    sqlite3.connect(copy).execute("PRAGMA user_version = 99").connection.close()
    with pytest.raises(SetupError, match="format 99"):
        Store(copy)
    with pytest.raises(SetupError, match="Cannot open"):
        Store(tmp_path / "missing")


def test_the_order_of_words_changes_a_phrases_vector(reader):
    one, other = (
        PhraseModel().encode(reader.read(text, SPOKEN["en"])) for text in ("milk chocolate", "chocolate milk")
    )
    assert one @ one == pytest.approx(1)
    assert one @ other < 0.95


def test_no_bundled_file_passes_50_mb():
    assert max(file.stat().st_size for folder in (DATA, MODELS) for file in folder.rglob("*")) < 50e6


def test_each_stage_says_what_it_made_of_a_pair(referee):
    stages = referee.explain("mlotki xd", "tools", "What do you need to build a house?")
    assert list(stages) == ["lang", "read", "knowledge", "embed", "compare", "decide"]
    assert stages["lang"] == ["mlotki xd: pl", "tools: en"]
    assert "młotki: mlotki → młotek (restored)" in stages["read"]
    assert any("concept_under 1" in line for line in stages["compare"])
    assert stages["decide"][-1].endswith("reason narrower")


def test_a_reason_does_not_depend_on_what_the_caches_hold():
    fresh = Referee()
    before = fresh.judge("bus", "by bus")
    for number in range(400):
        fresh.grids([([f"{number} {each}" for each in range(50)], [])], language="en")
    assert fresh.judge("by bus", "bus", "?") == before
    assert before.reason.code == "phrase"
