"""Computer players, likely answers and precedents, with the real referee and the bundled lists."""

import json
from random import Random
from statistics import fmean

import pytest

from overens.api.decks.overens import bundled_deck
from overens.engine.overens.computer import choose

LIST = "# What do we keep in the shed?\nspade, shovel\nrake\nlawnmower, mower\nbicycle, bike\npaint\nladder\nhose\n"


@pytest.fixture
def shed(tmp_path, serve):
    """A server that has been given a list, and a deck of that one question."""
    path = tmp_path / "shed.txt"
    path.write_text(LIST, encoding="utf-8")
    return lambda: serve(referee=None, answers=[path]), LIST.splitlines()[0].removeprefix("# ").encode()


def test_computers_play_from_a_users_list_which_nobody_sees_before_the_reveal_even_after_a_restart(shed, party, clock):
    start_server, deck = shed
    table = party(1, client=start_server(), start=False, seconds=None)
    assert table.load_deck(deck).json()["deck"]["unlisted"] == 0
    table.send(0, "add_computer")
    writing = table.send(0, "start")
    assert not [
        word for word in ("spade", "rake", "mower", "paint", "ladder") if word in json.dumps([writing, table.view()])
    ]

    table.client = start_server()
    clock.advance(3600)
    assert [(player["computer"], player["connected"]) for player in table.view(0)["players"]] == [
        (False, True),
        (True, True),
    ]
    seen = table.write("paint")
    partners = seen["results"][0]["notepads"][1]["answers"]
    assert len(partners) == 5
    unwritten = [line.split(", ") for line in LIST.splitlines()[1:]]
    assert seen["likely"] == [line[0] for line in unwritten if not {*line} & {*partners, "paint"}]


def test_a_computer_answers_a_bundled_question_from_its_list(party, referee):
    table = party(1, start=False, language="pl")
    table.load_deck(bundled_deck().cards[0].questions[0].pl.encode())
    table.send(0, "add_computer")
    question = table.send(0, "start")["question"]
    answers = table.write()["results"][0]["notepads"][1]["answers"]
    assert len(answers) == 5
    assert {*answers} <= {wording for line in referee.likely_answers(question) for wording in line}


def test_a_computer_is_refused_with_the_cause_by_a_deck_with_no_lists_and_by_absolutism(party):
    table = party(1, start=False)
    table.load_deck(b"What did Aunt Zenobia lose in 1987?")
    assert table.refusal(0, "add_computer") == (409, "no_answer_lists")
    assert party(1, start=False, game="absolutism").refusal(0, "add_computer") == (409, "no_computers")


def test_a_ruling_is_a_precedent_for_other_forms_of_its_words(party):
    table = party(2, language="pl")
    table.write("garaż", "fortepian")
    table.send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    table.send(0, "next")
    (result,) = table.write("Fortepiany", "garażu")["results"]
    assert [(pair["verdict"], pair["reason"]["code"]) for pair in result["pairs"]] == [("match", "precedent")]


def test_two_computers_match_about_two_answers_in_five(referee):
    questions = [question for card in bundled_deck().cards for question in card.questions][::5]
    random, points = Random(0), []
    for question, language in ((each.text(language), language) for each in questions for language in ("pl", "en")):
        a, b = ([*choose(referee.likely_answers(question), 5, random).values()] for _ in "ab")
        points.append(sum(pair.confidence >= 0.5 for pair in referee.pair(a, b, question, language).pairs))
    print(f"{fmean(points):.2f} matches a round, in {len(points)} rounds")
    assert fmean(points) == pytest.approx(2, abs=0.4)
