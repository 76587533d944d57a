"""`overens match --file` and `overens group`."""

import csv
import io
import json

import pytest

from overens.api.cli import main


@pytest.fixture
def run(capsys, tmp_path, referee, monkeypatch):
    """Runs a command on a file, with the referee that is already loaded."""
    monkeypatch.setattr("overens.api.cli.referee.load_referee", lambda args: referee)

    def call(command, content, *flags):
        (file := tmp_path / "given").write_bytes(content if isinstance(content, bytes) else content.encode())
        return main([*command.split(), str(file), *flags]), *capsys.readouterr()

    return call


def test_a_table_comes_back_with_its_own_columns_and_verdicts(run):
    _, out, err = run("match --file", 'id,b,a\n7,"dog, brown",onion\n\n8,Dogs,dog\n9,x\n')
    rows = [(row["id"], row["b"], row["verdict"]) for row in csv.DictReader(io.StringIO(out))]
    assert (rows, err) == ([("7", "dog, brown", "no"), ("8", "Dogs", "match"), ("9", "x", "no")], "")
    assert run("match --file", out)[1] == out


def test_a_polish_spreadsheets_table_comes_back_as_it_can_open_it(run):
    _, out, _ = run("match --file", "Pary\r\nA;B\r\nżółw;Żółwie\r\nłódź;gęś\r\n".encode("cp1250"))
    assert out.startswith("\ufeffA;B;verdict;confidence;code;reason\nżółw;Żółwie;match;")


@pytest.mark.parametrize(("command", "content"), [("match --file", "a,b\ndog,Dogs"), ("group", "dog\nDogs")])
def test_the_fences_of_a_file_pasted_from_a_chat_are_not_answers(run, command, content):
    assert run(command, f"```csv\n{content}\n```\n") == run(command, content)


def test_no_cell_of_the_output_is_a_formula(run):
    formulas = ["=1+1", "+48 600", "-2+3", "@SUM(A1)", "\t=1", "＝1"]
    _, out, _ = run("match --file", "a,b,=note\n" + "".join(f'"{cell}",x,"{cell}"\n' for cell in formulas))
    header, *rows = csv.reader(io.StringIO(out))
    assert [header[2], *(row[0] for row in rows)] == ["'=note", *(f"'{cell}".replace("\t", " ") for cell in formulas)]
    assert all(row[2] == row[0] for row in rows)


def test_a_table_may_be_longer_than_a_request(run, client):
    _, out, _ = run("match --file", "a\tb\tquestion\n" + "dog\tdogs\t\n" * 1001 + "kot\tkoty\tCo miauczy?", "--json")
    pairs = [{"a": "dog", "b": "dogs"}, {"a": "kot", "b": "koty", "question": "Co miauczy?"}]
    first, last = client.post("/v1/matches", json={"pairs": pairs}).json()["results"]
    assert json.loads(out) == {"results": [first] * 1001 + [last]}


def test_a_terminal_shows_progress(run, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "0/2" in run("match --file", "a,b\nx,y\nx,z\n")[2]


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("match --file", "dog,cat\n", "no header with the columns a and b"),
        ("match --file", "a,b,a\n", "two columns named a"),
        ("match --file", "a,b\nx,y\nred, wine,wine\n", "line 3: there are more cells than columns"),
        ("match --file", f"a,b\nx,y\nx,{'y' * 101}\n", "line 3: b: "),
        ("match --file", 'a,b\n"x,y\n', "line 2: a quotation mark"),
        ("group", f"dog\n{'y' * 101}\n", "line 2"),
        ("group", " \n", "no answers"),
        ("group", "Name\tPet\nOla\tdog\n", "--column TITLE"),
        ("group", "dog\n" * 501, "500"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_before_anything_is_printed(run, command, content, cause):
    status, out, err = run(command, content)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize("arguments", [[], ["dog"], ["dog", "cat", "--file", "pairs.csv"]])
def test_match_takes_two_answers_or_a_file(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["match", *arguments])
    assert "either two answers" in capsys.readouterr().err


def test_an_option_may_stand_between_the_two_answers(run, capsys):
    assert main(["match", "dog", "--json", "dogs"]) == 0
    assert json.loads(capsys.readouterr().out)["verdict"] == "match"


def test_group_prints_a_tally_or_what_the_route_would(run, client):
    answers = ["dog", "onion", "", "Dogs", "dog"]
    assert run("group", "\r\n".join(answers))[1] == "3  dog (Dogs)\n1  onion\n"
    routed = client.post("/v1/group", json={"answers": answers}).json()
    assert json.loads(run("group", "\n".join(answers) + "\n", "--json")[1]) == routed


def test_group_reads_one_column_of_a_forms_export(run, tmp_path, capsys):
    export = '"Time","Your pet, if any?"\n9:00,dog\n9:01\n9:02,"Dogs"\n9:03,"onion, red"\n'
    assert run("group", export, "--column", "your pet, if any?")[1] == "2  dog (Dogs)\n1  onion, red\n"
    assert "no column with the title Pet" in run("group", export, "--column", "Pet")[2]
    (file := tmp_path / "poll.csv").write_text(export)
    assert main(["group", str(file)]) == 1
    assert "--column" in capsys.readouterr().err


def test_score_names_the_fields_that_it_ignored(run):
    body = json.dumps({"mdoe": "most", "teams": [{"notepads": [{"answers": []}] * 2}]})
    assert "mdoe" in run("score", body)[2]
    assert json.loads(run("score", body, "--json")[1])["ignored"] == ["mdoe"]
