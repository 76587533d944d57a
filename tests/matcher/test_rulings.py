import json

import pytest

from overens.matcher import Referee, SetupError, StandingRuling, StandingRulings
from overens.matcher.jobs.ruling_files import read_rulings


def said(judgement):
    return judgement.verdict, judgement.reason.code


def taught(referee, *rulings):
    return referee.with_rulings(StandingRulings(StandingRuling(*ruling) for ruling in rulings))


def is_ruled(referee, ruled, a, b):
    """The same whether the ruling is the request's or a standing one, and in either order."""
    own = {referee.judge(*pair, rulings=[(*ruled, True)]).reason.code == "ruling" for pair in ((a, b), (b, a))}
    standing = taught(referee, (*ruled, True)).judge(a, b).reason.code == "precedent"
    assert own == {standing}
    return standing


@pytest.mark.parametrize(
    ("ruled", "pair"),
    [
        (("garaż", "szopa"), ("w garażu", "Szopy")),
        (("w garażu", "w szopie"), ("garaz", "szopa")),
        (("garage", "shed"), ("in the garage", "sheds")),
        (("mice", "geese"), ("mouse", "a goose")),
        (("psami", "dzieci"), ("psa", "dziecko")),
        (("Москва", "🎹"), ("москва", "🎹")),
    ],
)
def test_a_ruling_covers_its_words_however_typed_inflected_or_placed(referee, ruled, pair):
    assert is_ruled(referee, ruled, *pair)


@pytest.mark.parametrize(
    ("ruled", "pair"),
    [
        (("garaż", "szopa"), ("za garażem", "szopa")),
        (("cukier", "dieta"), ("bez cukru", "dieta")),
        (("na szafce", "półka"), ("w szafce", "półka")),
        (("glass", "glasses"), ("glass", "Glass")),
        (("garaż", "w garażu"), ("garaż", "garaże")),
        (("garaż", "szopa"), ("garaż", "garaż")),
    ],
)
def test_a_ruling_leaves_other_pairs_alone(referee, ruled, pair):
    assert not is_ruled(referee, ruled, *pair)


def test_a_room_gets_one_key_for_a_word_and_its_place(referee):
    grid, remembered = referee.grids(
        [(["w garażu", "na szafce", "w szafce"], ["szopa"]), (["garaż"], [])], language="pl"
    )
    assert grid.a[0].key == remembered.a[0].key
    assert grid.a[1].key != grid.a[2].key


def test_a_standing_ruling_holds_for_its_question_or_for_all(referee):
    referee = taught(referee, ("piano", "onion", True, "What makes you cry?"), ("dog", "dogs", False))
    assert said(referee.judge("onions", "piano", "what makes you CRY")) == ("match", "precedent")
    assert [referee.judge("onions", "piano", question).verdict for question in ("", "What is round?")] == ["no"] * 2
    assert said(referee.judge("dogs", "dog", "What barks?")) == ("no", "precedent")


def test_the_request_outranks_the_question_which_outranks_all_questions_and_then_the_later_wins(referee):
    rulings = [("piano", "onion", True, "Q?"), ("piano", "onion", True), ("onions", "pianos", False)]
    referee = taught(referee, *rulings)
    assert said(referee.judge("piano", "onion")) == ("no", "precedent")
    assert said(referee.judge("piano", "onion", "Q?")) == ("match", "precedent")
    assert said(referee.judge("piano", "onion", "Q?", rulings=[("piano", "onion", False)])) == ("no", "ruling")


def test_rulings_from_one_source_are_replaced_together(referee):
    standing = StandingRulings()
    referee = referee.with_rulings(standing)
    standing.replace("older", [StandingRuling("piano", "onion", True)])
    for _ in range(40):
        standing.replace("newer", [StandingRuling("piano", "onion", False)])
    assert said(referee.judge("piano", "onion")) == ("no", "precedent")
    standing.replace("newer", [])
    assert said(referee.judge("piano", "onion")) == ("match", "precedent")


def test_among_many_rulings_a_look_up_reads_only_those_on_its_pair(referee, monkeypatch):
    filler = ((f"garaż {number}", "szopa", True) for number in range(20_000))
    referee = taught(referee, ("garażem", "szopy", True), *filler)
    referee.judge("kot", "pies")
    reads, read = [], referee._pipeline.read
    monkeypatch.setattr(referee._pipeline, "read", lambda pads, asked: reads.append(pads) or read(pads, asked))
    assert said(referee.judge("w garażu", "szopa")) == ("match", "precedent")
    assert reads == [(["w garażu"], ["szopa"]), (["garażem"], ["szopy"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_holds_exported_and_plain_rulings(tmp_path, encoding):
    exported = {"question": "Q?", "a": ["żółw\x85"], "b": ["ślimak"], "matches": [], "traps": [{"a": 0, "b": 0}]}
    lines = (json.dumps(line, ensure_ascii=False) for line in (exported, {"a": "x", "b": "y", "match": True}))
    (file := tmp_path / "rulings.jsonl").write_bytes("\r\n\r\n".join(lines).encode(encoding))
    assert [*read_rulings(file)] == [("żółw\x85", "ślimak", False, "Q?"), ("x", "y", True, "")]


def test_a_file_takes_a_number_as_an_answer_and_null_as_no_question(tmp_path):
    (file := tmp_path / "rulings.jsonl").write_text('{"a": 12, "b": "tuzin", "match": true, "question": null}')
    assert [*read_rulings(file)] == [("12", "tuzin", True, "")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read"),
        (b"a,b\n", "line 1: expected one ruling a line"),
        (b'\n{"a": "x", "b": "y"}', "line 2: match: Field required"),
        (b'{"a": "x", "b": "y", "match": true, "qustion": "Q?"}', "line 1: qustion"),
        (b'{"a": ["x"], "b": ["y"], "matches": [{"a": 0, "b": 1}]}', "line 1: a pair is not on the notepads"),
        ('{"a": "żółw"}'.encode("cp1250"), "not text in UTF-8"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, content, cause):
    file = tmp_path / "rulings.jsonl"
    if content:
        file.write_bytes(content)
    with pytest.raises(SetupError, match=cause):
        Referee(rulings=[file])
