import csv

import pytest

from overens.matcher import AnswerLists, Referee, SetupError
from overens.matcher._paths import DATA
from overens.matcher.embed.shelf import Shelf
from overens.matcher.knowledge.answer_lists import check_file, question_key

with (DATA / "decks" / "overens.tsv").open(encoding="utf-8") as file:
    DECK = list(csv.DictReader(file, dialect="excel-tab", quoting=csv.QUOTE_NONE))
LISTS = AnswerLists()


@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_question_of_the_deck_has_20_to_25_answers(language):
    assert len(DECK) == 654
    assert [row[language] for row in DECK if not 20 <= len(LISTS.lines(row[language])) <= 25] == []


def test_the_bundled_files_pass_the_checks_on_a_users():
    files = sorted((DATA / "answers").glob("*/*.txt"))
    assert files
    for path in files:
        check_file(path)


def test_the_shelf_holds_todays_lists():
    shelf = Shelf.load()
    sizes = {q: len(shelf.lines(n)) if (n := shelf.number(q)) is not None else 0 for q, _ in LISTS.bundled()}
    assert [q for q, size in sizes.items() if size != len(LISTS.lines(q))] == [], "run `make train FROM=ahead`"


@pytest.mark.parametrize(
    "typed", ["CZYM ODSTRASZYĆ ZŁODZIEJA", " czym odstraszyc zlodzieja ?! ", "„Czym odstraszyć złodzieja?”"]
)
def test_a_question_finds_its_list_however_it_is_typed(referee, typed):
    question = "Czym odstraszyć złodzieja?"
    lines = referee.likely_answers(question)
    assert referee.likely_answers(typed) == lines != ()
    pads = ([line[0] for line in lines[:5]], [line[-1] for line in lines[:5]])
    (grid,) = referee.grids([pads], typed)
    assert [answer.line for answer in grid.a] == [answer.line for answer in grid.b] == [0, 1, 2, 3, 4]


def test_signs_tell_questions_apart():
    questions = ["What is 2+2?", "What is 2-2?", "What is 22?", "Why C++?", "Why C#?", "Why C?"]
    assert len(set(map(question_key, questions))) == len(questions)


def test_a_listed_wording_is_read_as_an_answer_is(tmp_path):
    (path := tmp_path / "ours.txt").write_text("# What breaks?\nprinter, always jammed, Bob (in the hall), 🦖", "utf-8")
    ours = Referee(answers=[path])
    verdicts = {ours.judge("printer", each, "What breaks?").verdict for each in ours.likely_answers("What breaks?")[0]}
    assert verdicts == {"match"}


def test_a_list_of_ones_own_holds_for_its_question_alone(referee, tmp_path):
    path = tmp_path / "ours.txt"
    path.write_bytes(
        "# Co psuje się w biurze?\r\ndrukarka, żółta bestia\r\n\r\nekspres, wielki Zenek\r\n".encode("cp1250")
    )
    ours = Referee(answers=[path])
    assert ours.likely_answers("co psuje sie w biurze") == (("drukarka", "żółta bestia"), ("ekspres", "wielki Zenek"))
    assert ours.judge("zolta bestia", "drukarki", "co psuje się w biurze").verdict == "match"
    assert ours.judge("żółta bestia", "ekspres", "Co psuje się w biurze?").verdict == "no"
    assert ours.judge("żółta bestia", "drukarka", "Co stoi na biurku?").verdict == "no"
    assert referee.judge("żółta bestia", "drukarka", "Co psuje się w biurze?").verdict == "no"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: .* the file is empty"),
        ("dog, puppy", "line 1: expected a question"),
        ("# A pet?\ndog; puppy", "line 2: found a semicolon"),
        ("# A pet?\ndog\tpuppy", "line 2: found a tab"),
        ("# A pet?\ndog\n, , ,", "line 3: expected wordings"),
        ("# A pet?\ndog | pies", "line 2: expected wordings"),
        ("# A pet?\ndog\n\nA drink?\ntea", "line 4: expected wordings"),
        ("# A pet?\ndog\ncat, Dog", "line 3: 'Dog' is already on line 2"),
        ("# A pet?\ndog\n# a pet\ncat", "line 3: this question already has a list"),
        ("# A pet?\n# A drink?\ntea", "line 1: a question needs 1 to 100 answers"),
        (f"# A pet?\n{'x' * 101}", "line 2: a line holds at most"),
    ],
)
def test_a_faulty_list_is_refused_with_its_line(tmp_path, content, message):
    (tmp_path / "ours.txt").write_text(content, encoding="utf-8")
    with pytest.raises(SetupError, match=message):
        AnswerLists([tmp_path / "ours.txt"])
