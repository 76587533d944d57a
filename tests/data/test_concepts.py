from collections import Counter

import pytest

from overens.matcher import Referee, SetupError
from overens.matcher._store import Store
from overens.matcher.knowledge.ahead import ReadAhead
from overens.matcher.knowledge.concept_files import bundled_files, read_topics
from overens.matcher.knowledge.terms import Terms

TOPICS = read_topics(bundled_files())
CONCEPTS = [concept for topic in TOPICS for concept in topic.concepts]


def plain(concept):
    return {(wording.language, wording.text.casefold()) for wording in concept.wordings if not wording.scoped}


def test_the_concepts_cover_ordinary_life_in_both_languages():
    assert len({concept.name.casefold() for concept in CONCEPTS}) >= 6000
    assert sum(bool(topic.cues) for topic in TOPICS) == len(TOPICS) >= 100
    assert [concept.name for concept in CONCEPTS if len({language for language, _ in plain(concept)}) < 2] == []


def test_names_are_unique_in_a_topic():
    names = Counter((concept.topic.path.name, concept.name.casefold()) for concept in CONCEPTS)
    assert [name for name, count in names.items() if count > 1] == []


def test_no_wording_is_narrower_than_itself():
    assert [
        (c.topic.path.name, c.name, both) for c in CONCEPTS for up in c.above if (both := plain(c) & plain(up))
    ] == []


def test_no_two_topics_disagree_on_which_is_broader():
    under = {(concept.name, broader.name) for concept in CONCEPTS for broader in concept.above}
    assert [(a, b) for a, b in under if (b, a) in under] == []


def test_what_was_read_ahead_is_what_the_reader_reads_now():
    ahead, fresh = ReadAhead.load(), ReadAhead({}, {})
    reader = Terms(TOPICS, [], Store(), ahead).reader
    sample = [(w.text, w.language, reader) for concept in CONCEPTS[::10] for w in concept.wordings]
    assert len(sample) > 1000
    assert [each[0] for each in sample if ahead.keys(*each) != fresh.keys(*each)] == [], "run `make train FROM=ahead`"


def test_a_file_of_ones_own_teaches_the_referee(referee, tmp_path):
    file = tmp_path / "ours.txt"
    file.write_bytes(
        "# Our words\r\n\r\nremote control, zapwand, doofer | pstrykadło, żółwik | TV\r\n| bździągwa, grzmotek".encode(
            "cp1250"
        )
    )
    ours = Referee(concepts=[file])
    for a, b in [("zapwand", "doofers"), ("pstrykadla", "remote control"), ("bździągwa", "grzmotek")]:
        assert referee.judge(a, b).verdict != "match"
        assert ours.judge(a, b).verdict == "match"


def test_spaces_of_any_kind_are_alike(tmp_path):
    (tmp_path / "ours.txt").write_text("TV  set | telewizor\nsmart TV | | tv\u00a0set", encoding="utf-8")
    broad, narrow = read_topics([tmp_path / "ours.txt"])[0].concepts
    assert narrow.broader == (broad,)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"cat | kot\ndog, pies", "line 2: expected 'English wordings"),
        (b"cat | kot\nsofa; settee | kanapa", "line 2: found a semicolon"),
        (b"sofa\tsettee | kanapa", "line 1: found a tab"),
        (b"cat | kot | beast", "line 1: no line begins with 'beast'"),
        (b"cat | kot | pet\npet | zwierzak | cat", "broader than itself"),
        (b"PK\x03\x04\x00\x01", "not a text file"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, content, message):
    (tmp_path / "ours.txt").write_bytes(content)
    with pytest.raises(SetupError, match=message):
        read_topics([tmp_path / "ours.txt"])
