from concurrent.futures import ThreadPoolExecutor

import pytest

from overens.eval.labelled import SETS, read_rounds
from overens.matcher import Referee

ROUNDS = read_rounds(SETS / "dev-rounds.jsonl")


def team(a, b, **fields):
    return {"notepads": [{"answers": a}, {"answers": b}], **fields}


def pair(referee, round_):
    return referee.pair(round_.a, round_.b, round_.question, round_.choice)


@pytest.mark.parametrize(
    ("question", "a", "b"),
    [
        (
            "What do you associate with a computer?",
            ["Internet", "Games", "Keyboard", "Mouse", "Monitor"],
            ["Mouse", "Hard drive", "Browser", "Computer game", "Screen"],
        ),
        (
            "Co kojarzy się z komputerem?",
            ["Internet", "Gry", "Klawiatura", "Myszka", "Monitor"],
            ["Myszka", "Dysk twardy", "Przeglądarka", "Gra komputerowa", "Ekran"],
        ),
    ],
)
def test_the_printed_example_scores_three(referee, question, a, b):
    (result,) = referee.score([team(a, b)], question).teams
    assert (result.points, result.points_if_confirmed) == (3, 3)
    assert [(each.a_index, each.b_index) for each in result.pairs] == [(1, 3), (3, 0), (4, 4)]


def test_blanks_keep_their_places_and_answers_their_spelling(referee):
    (found,) = referee.pair(["", "  ", " Kot!"], ["\u200b", "KOTY"]).pairs
    assert (found.a, found.b, found.a_index, found.b_index) == (" Kot!", "KOTY", 2, 1)


def test_a_repeat_counts_once_and_is_noted(referee):
    pairing = referee.pair(["pies", "PSY", "ogórek", "ogurek"], ["psy", "pies", "ogórki"], language="pl")
    assert len(pairing.pairs) == 2
    assert [(note.code, note.notepad, note.index) for note in pairing.notes] == [
        ("repeated", 0, 1),
        ("repeated", 0, 3),
        ("repeated", 1, 1),
    ]


def test_an_undotted_word_does_not_join_two_real_ones(referee):
    notes = referee.pair(["ładować", "lądować", "ladowac"], [], language="pl").notes
    assert [note.index for note in notes] == [2]


def test_unknown_words_are_compared_as_written_and_noted(referee):
    pairing = referee.pair(["Xqzzyt", "寿司"], ["xqzzyt", "pizza"])
    assert [each.a for each in pairing.pairs] == ["Xqzzyt"]
    assert [(note.code, note.notepad, note.index) for note in pairing.notes] == [
        ("unknown_word", 0, 0),
        ("unknown_word", 0, 1),
        ("unknown_word", 1, 0),
    ]


def test_near_misses_are_those_that_need_explaining(referee):
    pairing = referee.pair(["hammer", "red wine", "cloud"], ["tools", "white wine", "fork"])
    assert [(each.a, each.b) for each in pairing.near_misses] == [("hammer", "tools"), ("red wine", "white wine")]


def test_a_ruling_reaches_every_team_and_spelling(referee):
    teams = [team(["młotek"], ["narzędzia"]), team(["Narzedzie"], ["młotki"]), team(["sofa"], ["kanapy"])]
    rulings = [{"a": "NARZĘDZIAMI", "b": "mlotkiem", "match": True}, ("kanapa", "sofy", False), ("", "x", True)]
    assert [each.points for each in referee.score(teams).teams] == [0, 0, 1]
    assert [each.points for each in referee.score(teams, rulings=rulings).teams] == [1, 1, 0]


def test_a_notepad_tips_a_word_of_both_languages(referee):
    polish, english = ["pies", "chomik", "rybki"], ["pies", "cakes", "biscuits"]
    assert [each.b for each in referee.pair(polish, ["dog", "pie"]).pairs] == ["dog"]
    assert [each.b for each in referee.pair(english, ["dog", "pie"]).pairs] == ["pie"]


def test_the_order_of_notepads_is_of_no_account(referee):
    for round_ in ROUNDS:
        swapped = referee.pair(round_.b, round_.a, round_.question, round_.choice)
        assert {(p.a, p.b, p.confidence, p.reason) for p in pair(referee, round_).pairs} == {
            (p.b, p.a, p.confidence, p.reason) for p in swapped.pairs
        }


def test_threads_and_earlier_calls_change_nothing(referee):
    fresh = Referee()
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda round_: pair(fresh, round_), ROUNDS[::-1]))
    assert results[::-1] == [pair(referee, round_) for round_ in ROUNDS]


@pytest.mark.parametrize("bet", [1, 1.0, "1"])
def test_keywords_and_numbers_may_be_untidy(referee, bet):
    (result,) = referee.score([team(["kot"], ["koty"], bet=bet)], "", "PL", " Gamblers", reason_language="EN").teams
    assert (result.points, result.pairs[0].reason.text) == (2, "“kot” and “koty” are forms of the same word.")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"teams": [team(["x" * 101], [])]}, "teams.0.notepads.0.answers.0"),
        ({"teams": [team([], list("abcdef"))]}, "teams.0.notepads.1.answers"),
        ({"teams": [team([], [], bet=-1)]}, "teams.0.bet"),
        ({"teams": [team([], [], bet=True)]}, "teams.0.bet"),
        ({"teams": [team([], [])], "language": "de"}, "language"),
        ({"teams": [team([], [])] * 17}, "teams"),
    ],
)
def test_bad_input_names_its_field(referee, body, field):
    with pytest.raises(ValueError, match=f"\n{field}\n"):
        referee.score(**body)


def test_the_rulebooks_near_miss_is_explained_and_unrelated_pairs_are_not(referee):
    pads = ["Internet", "Keyboard", "Coffee"], ["Hard drive", "Browser", "Back pain"]
    pairing = referee.pair(*pads, "What do you associate with a computer?")
    assert [(each.a, each.b) for each in pairing.near_misses] == [("Internet", "Browser")]
