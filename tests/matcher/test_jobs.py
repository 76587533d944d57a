"""Bulk, guesses and groups."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overens.engine.grid import Pair
from overens.engine.verdicts import Reason, Verdict
from overens.matcher.jobs.guessing import best_guess
from overens.matcher.requests import BoardEntry

BOARD = [{"id": "sofa", "answers": ["sofa", "couch"]}, {"id": "hammer", "answers": ["", "hammer"]}]
PETS = ["dog", "Cats", "Dog!", "", "a cat", "animal", "dogs", "dog"]
OTHERS = "hamster hamsters parrot rabbit bunny snake fish goldfish pies kot mouse mice rat turtle pony"
CROWD = PETS + OTHERS.split()


def things(result, answers):
    return [(group.label, sorted(answers[index] for index in group.indices)) for group in result.groups]


def test_a_pair_takes_the_requests_fields_unless_it_gives_its_own(referee):
    pair = {"a": "piano", "b": "onion"}
    pairs = [pair, pair | {"reason_language": "en"}, pair | {"rulings": [("piano", "onion", False)]}]
    results = referee.matches(pairs, reason_language="pl", rulings=[("piano", "onion", True)]).results
    assert [(each.verdict, each.reason.text.split()[0]) for each in results] == [
        ("match", "Gracze"),
        ("match", "The"),
        ("no", "Gracze"),
    ]


def test_a_guess_finds_its_entry_by_any_wording(referee):
    assert [referee.guess(guess, BOARD).id for guess in ("couches", "Hammer", "onion")] == ["sofa", "hammer", None]
    assert referee.guess(" ", BOARD).reason.code == "blank"


def test_a_guess_is_told_whether_it_is_too_broad_or_too_narrow(referee):
    broad = referee.guess("tools", BOARD, "What do you need to build a house?")
    narrow = referee.guess("hammer", [BOARD[0], {"id": 1, "answers": ["tools"]}], "What do you need to build a house?")
    assert [(each.id, each.nearest, each.reason.narrower) for each in (broad, narrow)] == [
        (None, "hammer", "b"),
        (None, 1, "a"),
    ]


@pytest.mark.parametrize(("confidence", "nearest"), [(0.2, "tools"), (0.6, "wood")])
def test_too_narrow_goes_before_an_unlikely_ask_but_not_before_a_likely_one(confidence, nearest):
    board = [BoardEntry(id=name, answers=[name]) for name in ("wood", "tools")]
    calls = [
        Pair("saw", "wood", 0, 0, Verdict.ASK, confidence, Reason("similar", "")),
        Pair("saw", "tools", 0, 1, Verdict.NO, 0.02, Reason("narrower", "", "a")),
    ]
    assert best_guess(board, calls).nearest == nearest


def test_a_ruling_on_one_wording_holds_for_its_entry_unless_the_guess_is_on_the_board(referee):
    refused = [("couch", "sofa", False)]
    assert referee.guess("couches", BOARD, rulings=refused).id is None
    assert referee.guess("couch", BOARD, rulings=refused).id == "sofa"
    assert referee.guess("piano", BOARD, rulings=[("piano", "hammers", True)]).id == "hammer"


def test_groups_come_largest_first_under_their_commonest_answer(referee):
    groups = referee.group(PETS, "Name a pet.").groups
    assert [(group.label, group.indices) for group in groups] == [
        ("dog", (0, 2, 6, 7)),
        ("Cats", (1, 4)),
        ("animal", (5,)),
    ]


@pytest.mark.parametrize(
    ("answers", "label"),
    [
        (["Sofa", "sofa ", "SOFAS", "couch", "couch"], "Sofa"),
        (["🐕", "dog"], "dog"),
        (["CR7", "Ronaldo"], "Ronaldo"),
        (["zolw", "żółw"], "żółw"),
        (["twelve", "12"], "12"),
    ],
)
def test_a_label_is_the_commonest_words_plainly_typed(referee, answers, label):
    assert [group.label for group in referee.group(answers).groups] == [label]


def test_a_vague_answer_does_not_chain_two_that_the_referee_refuses(referee):
    answers = ["7", "7", "7:00", "o siódmej", "siódma", "7 rano", "19:00"]
    assert not any({5, 6} <= {*group.indices} for group in referee.group(answers, "O której wstajesz?").groups)


def test_a_ruling_on_two_answers_joins_their_whole_groups(referee):
    answers = ["sofa", "couch", "settee", "bike", "bicycle"]
    assert [len(group.indices) for group in referee.group(answers).groups] == [3, 2]
    assert [len(group.indices) for group in referee.group(answers, rulings=[("sofa", "bike", True)]).groups] == [5]


@settings(max_examples=10)
@given(st.permutations(CROWD))
def test_groups_hold_each_answer_once_whatever_the_order(referee, answers):
    result = referee.group(answers, "Name a pet.")
    assert things(result, answers) == things(referee.group(CROWD, "Name a pet."), CROWD)
    assert sorted(index for group in result.groups for index in group.indices) == [
        i for i, a in enumerate(answers) if a
    ]


def test_things_that_are_ruled_apart_are_never_joined_through_a_third(referee):
    answers = ["piano", "piano", "onion", "onion", "thing"]
    ruled = [("thing", "piano", True), ("thing", "onion", True), ("piano", "onion", False)]
    assert [len(group.indices) for group in referee.group(answers, rulings=ruled).groups] == [3, 2]


def test_a_word_with_two_senses_does_not_chain_them(referee):
    answers = ["castle", "zamek", "zipper", "lock"]
    labels = {index: group.label for group in referee.group(answers).groups for index in group.indices}
    assert len({labels[0], labels[2], labels[3]}) == 3


def test_rulings_join_and_split_groups_in_a_large_crowd(referee):
    rulings = [("pony", "parrots", True), ("dog", "dogs", False)]
    result = referee.group(CROWD, "Name a pet.", rulings=rulings)
    labels = {CROWD[index]: group.label for group in result.groups for index in group.indices}
    assert labels["pony"] == labels["parrot"]
    assert labels["dogs"] != labels["dog"] == labels["Dog!"]


def test_a_host_is_asked_about_a_doubtful_pair_until_it_is_ruled_on(referee, unsure):
    question, a, b = unsure
    (ask,) = referee.group(["", b, a], question).asks
    assert (ask.a_index, ask.b_index, ask.reason) == (1, 2, referee.judge(b, a, question).reason)
    for match in (True, False):
        result = referee.group([a, b], question, rulings=[(a, b, match)])
        assert (len(result.groups), result.asks) == (2 - match, ())


def test_a_crowd_may_be_empty_but_not_over_500(referee):
    assert referee.group([]).groups == referee.group(["", " "]).groups == ()
    with pytest.raises(ValueError, match="answers"):
        referee.group(["dog"] * 501)
