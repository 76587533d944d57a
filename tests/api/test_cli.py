import io
import json
import subprocess
import sys

import pytest

from overens.api.cli import main
from overens.eval.labelled import read_rounds

ROUND = {"teams": [{"name": "red", "notepads": [{"answers": ["żółw", "piano"]}, {"answers": ["Żółw"]}]}]}


@pytest.fixture
def run(capsys):
    def call(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call


def test_match_prints_a_verdict_or_what_the_route_would(run, client):
    assert run("match", "dog", "Dog")[1].startswith("match (confidence 1.00): ")
    asked = {"a": "hammer", "b": "tools", "question": "What builds a house?", "language": "en"}
    _, out, _ = run("match", "hammer", "tools", "--question", asked["question"], "--language", "EN", "--json")
    assert json.loads(out) == client.post("/v1/match", json=asked).json()


def test_score_reads_a_file_or_standard_input(run, client, tmp_path, monkeypatch):
    file = tmp_path / "round.json"
    file.write_text(json.dumps(ROUND, ensure_ascii=False), encoding="utf-16")
    assert run("score", file)[1].startswith("red: 1 match, 1 point\n  match  żółw / Żółw")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(ROUND).encode())))
    assert json.loads(run("score", "-", "--json")[1]) == client.post("/v1/score", json=ROUND).json()


@pytest.mark.parametrize(
    ("arguments", "content", "cause"),
    [
        (["match", "x" * 101, "y"], None, "a: "),
        (["match", "x", "y", "--concepts", "FILE"], None, "given"),
        (["score", "FILE"], None, "Cannot read"),
        (["score", "FILE"], "{\n,", "line 2"),
        (["score", "FILE"], '{"teams": [{}]}', "teams[0].notepads"),
        (["deck", "check", "FILE"], "question,adult\nWhy?,perhaps", "Line 2"),
        (["serve", "--port", "70000"], None, "port"),
        (["serve", "--max-rooms", "many"], None, "max_rooms"),
        (["serve", "--trusted-proxies", "10.0.0.0/8,nginx"], None, "trusted_proxies[1]"),
        (["serve", "--away-seconds", "1"], None, "settings: roll_call_seconds must be less"),
        (["serve", "--database", "mysql://games"], None, "sqlite:///FILE"),
        (["serve", "--database", "sqlite:///FILE"], "not a database" * 99, "Cannot open the database"),
        (["rulings", "export", "--database", "sqlite:///FILE"], None, "There is no database"),
    ],
    ids=lambda value: " ".join(value)[:40] if isinstance(value, list) else "",
)
def test_a_fault_is_one_line_naming_its_cause(run, tmp_path, arguments, content, cause):
    file = tmp_path / "given"
    if content:
        file.write_text(content)
    status, out, err = run(*(argument.replace("FILE", str(file)) for argument in arguments))
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_deck_check_prints_the_questions_without_loading_anything_heavy(tmp_path):
    file = tmp_path / "talia.csv"
    file.write_text("Pytanie;adult\r\nCo pływa?;tak\r\nCo lata?;\r\n", encoding="cp1250")
    command = [sys.executable, "-X", "importtime", "-m", "overens.api.cli", "deck", "check", file]
    checked = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert checked.stdout == "Co pływa?\nCo lata?\n"
    assert "Questions: 2. For adults: 1. Cards: 2.\nLanguage: pl. Ignored columns: none." in checked.stderr
    assert not any(heavy in checked.stderr for heavy in ("numpy", "pydantic", "sqlalchemy", "morfeusz2"))


def test_exported_rulings_are_read_back_whatever_characters_the_answers_hold(run, party, database, tmp_path):
    table = party(2)
    for who, answer in enumerate(["pia\x85no\u2028", "oni\x7fon\x80"]):
        table.send(who, "done", answers=[answer])
    table.send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    (tmp_path / "rulings.jsonl").write_text(run("rulings", "export", "--database", database)[1], encoding="utf-8")
    (read,) = read_rounds(tmp_path / "rulings.jsonl")
    assert (read.a, read.b) == (["pia\x85no\u2028"], ["oni\x7fon\x80"])


@pytest.mark.databases
def test_rulings_export_holds_those_that_stand_and_no_names(run, party, database, tmp_path):
    table = party(2)
    question = table.write("piano dog rain", "onion dog sofa")["question"]
    for index, match in [(0, False), (0, True), (1, False), (2, True)]:
        table.send(0, "rule", team=0, a_index=index, b_index=index, match=match)
    table.send(0, "next")
    table.send(0, "undo")
    table.send(0, "next")
    table.rounds(1)

    _, out, _ = run("rulings", "export", "--database", database)
    pair, common = [{"a": 0, "b": 0, "kind": "ruling"}], {"language": "en", "question": question, "unsure": []}
    assert [json.loads(line) for line in out.splitlines()] == [
        {"id": "ruling-1", "a": ["piano"], "b": ["onion"], "matches": pair, "traps": [], **common},
        {"id": "ruling-2", "a": ["dog"], "b": ["dog"], "matches": [], "traps": pair, **common},
    ]

    (tmp_path / "rulings.jsonl").write_text(out, encoding="utf-8")
    status, report, _ = run("eval", tmp_path / "rulings.jsonl", "--json")
    assert status == 0
    assert json.loads(report)
