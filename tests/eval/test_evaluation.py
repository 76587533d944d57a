import hashlib
import json

import pytest

from overens.api.cli import main
from overens.engine.grid import Answer, Grid, Pair
from overens.engine.verdicts import Reason, Verdict
from overens.eval.labelled import SETS, Round, SetError, read_rounds
from overens.eval.measures import measure, outcome
from overens.eval.report import by_question, outcomes, refereed
from overens.matcher.read.tidying import normalise


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("test.jsonl", "0bfb7e7ae2085ae0daaf609a446848d4f579d00b5c10ba172d0632043899f920"),
        ("speech-test.jsonl", "fdfc8eea10d6fa75b587997cec971f455986ef8056e2f9f32823a7badfcd3220"),
    ],
)
def test_the_test_sets_are_frozen(name, digest):
    assert hashlib.sha256((SETS / name).read_bytes()).hexdigest() == digest


def test_accuracy_on_free_speech_has_not_dropped(referee):
    rounds = read_rounds(SETS / "speech-validation.jsonl")
    found = outcomes(refereed(referee), rounds)
    split, whole = by_question(rounds, found), measure(found)
    assert split["the deck's"].f1.value >= 0.95
    assert split["other"].f1.value >= 0.9
    assert whole.automatic_precision.value >= 0.99
    assert whole.reach.value >= 0.95
    assert whole.asks.value <= 0.5


def test_held_out_questions_are_new():
    names = ("test.jsonl", "validation.jsonl", "dev-rounds.jsonl", "dev-pairs.tsv")
    test, validation, *development = ({normalise(r.question) for r in read_rounds(SETS / name)} for name in names)
    assert len(test) >= 200
    assert test.isdisjoint(validation.union(*development))


def test_accuracy_on_the_validation_set_has_not_dropped(referee):
    found = measure(outcomes(refereed(referee), read_rounds(SETS / "validation.jsonl")))
    assert found.f1.value >= 0.955
    assert found.automatic_precision.value >= 0.985
    assert found.reach.value >= 0.965
    assert found.asks.value <= 0.5
    assert found.generality_errors.value <= 0.02


def test_the_measures_of_a_worked_round():
    pad = list("vwxyz")
    labels = [{"a": n, "b": n} for n in range(3)]
    traps = [{"a": 3, "b": 3, "kind": "generality"}]
    round_ = Round(a=pad, b=pad, matches=labels, traps=traps, unsure=[(4, 4)])
    calls = [("match", 0.9), ("ask", 0.6), ("ask", 0.4), ("match", 0.9), ("match", 0.9)]
    answers = tuple(Answer(text, n, text, text) for n, text in enumerate(pad))
    cells = [Pair("", "", n, n, Verdict(verdict), sure, Reason("", "")) for n, (verdict, sure) in enumerate(calls)]
    result = outcome(round_, Grid(answers, answers, tuple(cells)))
    found = measure([result])
    values = [found.f1, found.automatic_precision, found.reach, found.asks, found.generality_errors]
    assert [each.value for each in values] == pytest.approx([2 / 3, 1 / 2, 1, 2, 1])
    assert (found.reach.low, found.reach.high) == pytest.approx((0.438, 1), abs=0.001)
    assert [(mistake.a, mistake.expected) for mistake in result.mistakes] == [("x", "match"), ("y", "no")]


def test_the_command_reads_a_spreadsheets_pairs_and_lists_errors(tmp_path, capsys):
    file = tmp_path / "pairs.csv"
    file.write_bytes("Moje pary\r\nA;B;Label\r\nżółw;zolw;Same\r\n;;\r\nkot;żelazko;same\r\n".encode("cp1250"))
    assert main(["eval", str(file), "--errors", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["referee"]["recall"]["value"] == 0.5
    assert [error["b"] for error in report["errors"]] == ["żelazko"]
    assert len(report["baselines"]) == 4
    assert report["baselines"]["equality"]["recall"]["value"] == 0


def test_a_quoted_cell_may_hold_a_line_break(tmp_path):
    (tmp_path / "pairs.csv").write_text('language,a,b,label\nPL,"kot,\nbury",kocur,narrower\nen,x,y,same\n')
    first, second = read_rounds(tmp_path / "pairs.csv")
    assert (first.language, first.a, second.id) == ("pl", ["kot,\nbury"], "pairs.csv:4")


def test_the_test_set_gives_only_totals(capsys):
    assert main(["eval", str(SETS / "test.jsonl"), "--errors"]) == 1
    assert "only totals" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds neither"),
        ('{"a": ["x"], "b": ["y"], "matches": []}\n{"a": ["x"]}', "line 2: b: Field required"),
        ('{"a": ["x"], "b": ["y"], "matches": [{"a": 1, "b": 0}]}', r"\(1, 0\) is not on the notepads"),
        ("{oops", "line 1: Invalid JSON"),
        ("a\tb\tlabel\nx\ty\tmaybe", "line 2: the label is 'maybe'"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, content, message):
    (tmp_path / "set").write_text(content)
    with pytest.raises(SetError, match=message):
        read_rounds(tmp_path / "set")
