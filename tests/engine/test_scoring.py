from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overens.engine.grid import Answer, Grid, Pair, Ruling
from overens.engine.pairing import pair_up
from overens.engine.scoring import Entry, Mode, score_round
from overens.engine.verdicts import Reason, Verdict

CONFIDENCE = {"match": 0.9, "ask": 0.5, "no": 0.1}


def answer(text, index=0):
    """Answers that differ only in a final `s` are the same word."""
    return Answer(text, index, text, text.removesuffix("s"))


def grid(a, b, **verdicts):
    """`grid("x y", "x z", y_z="ask")`: the same words match, and the other cells are given by name."""
    first, second = (tuple(answer(text, index) for index, text in enumerate(pad.split())) for pad in (a, b))
    cells = [
        Pair(x.text, y.text, x.index, y.index, Verdict(verdict), CONFIDENCE[verdict], Reason("test", ""))
        for x in first
        for y in second
        if (verdict := verdicts.get(f"{x.text}_{y.text}", "match" if x.key == y.key else None))
    ]
    return Grid(first, second, tuple(cells))


def ruling(a, b, match):
    return Ruling(answer(a), answer(b), match)


def joined(pairing):
    return [f"{pair.a}_{pair.b}" for pair in pairing.pairs]


def points(mode, *entries, rulings=()):
    return [(team.points, team.points_if_confirmed) for team in score_round(Mode(mode), entries, rulings)]


def test_a_repeat_counts_once():
    assert joined(pair_up(grid("dog dogs", "dogs dog"))) == ["dog_dogs"]


def test_two_matches_beat_one_sure_one():
    assert joined(pair_up(grid("x y", "x z", x_z="match", y_x="match"))) == ["x_z", "y_x"]


def test_one_match_beats_two_asks():
    assert joined(pair_up(grid("x y", "x z", x_z="ask", y_x="ask"))) == ["x_x"]


def test_a_ruled_pair_comes_first():
    assert joined(pair_up(grid("x y", "x y"), [ruling("x", "y", True), ruling("y", "y", False)])) == ["x_y", "y_x"]
    assert joined(pair_up(grid("x y", "z w", x_w="match", y_z="match"), [ruling("z", "x", True)])) == ["x_z"]


def test_the_later_ruling_wins_in_any_inflection():
    rulings = [ruling("cat", "dog", True), ruling("dogs", "cats", False)]
    assert joined(pair_up(grid("cat", "dog"), rulings[::-1])) == ["cat_dog"]
    refused = pair_up(grid("cat", "dog"), rulings)
    assert (refused.pairs, refused.near_misses[0].reason.code) == ((), "ruling")


def test_telling_two_forms_apart_leaves_identical_answers_alone():
    rulings = [ruling("short", "shorts", False)]
    assert joined(pair_up(grid("short", "shorts"), rulings)) == []
    assert joined(pair_up(grid("shorts", "shorts"), rulings)) == ["shorts_shorts"]


def test_a_refusal_between_two_matched_answers_is_no_near_miss():
    assert pair_up(grid("x y", "x y", x_y="no")).near_misses == ()
    assert len(pair_up(grid("x", "x y", x_y="no")).near_misses) == 1


@pytest.mark.parametrize("mode", ["basic", "letter"])
def test_bets_and_circles_count_only_in_their_modes(mode):
    assert points(mode, Entry("", grid("x y", "x z", y_z="ask"), bet=1, circled=(0, 0))) == [(1, 2)]


def test_only_the_leading_teams_score_in_most():
    two, one = Entry("", grid("x y", "x y")), Entry("", grid("x y z", "x v w", y_v="ask", z_w="ask"))
    assert points("most", two, one, two) == [(2, 0), (0, 3), (2, 0)]


@pytest.mark.parametrize(("bet", "expected"), [(None, (2, 3)), (2, (4, 3)), (3, (2, 6)), (0, (2, 3))])
def test_an_exact_bet_doubles(bet, expected):
    assert points("gamblers", Entry("", grid("x y z", "x y w", z_w="ask"), bet)) == [expected]


@pytest.mark.parametrize(
    ("circled", "expected"),
    [((0, 0), (4, 6)), ((0, 1), (2, 3)), ((2, 2), (2, 6)), ((0, None), (2, 3)), ((3, 0), (4, 6))],
)
def test_matching_circles_double(circled, expected):
    assert points("circled", Entry("", grid("x y z xs", "x y w", z_w="ask"), circled=circled)) == [expected]


@pytest.mark.parametrize("circle", [0, 1])
def test_of_equal_pairings_the_circled_one_is_taken(circle):
    assert points("circled", Entry("", grid("x", "y z", x_y="match", x_z="match"), circled=(0, circle))) == [(2, 2)]


@given(st.dictionaries(st.tuples(st.sampled_from("abcd"), st.sampled_from("wxyz")), st.sampled_from([*CONFIDENCE])))
def test_the_pairing_is_the_best_and_ignores_the_order_of_notepads(cells):
    pairs = pair_up(grid("a b c d", "w x y z", **{f"{a}_{b}": verdict for (a, b), verdict in cells.items()})).pairs
    swapped = pair_up(grid("w x y z", "a b c d", **{f"{b}_{a}": verdict for (a, b), verdict in cells.items()})).pairs
    assert {(pair.a, pair.b) for pair in pairs} == {(pair.b, pair.a) for pair in swapped}

    def size(verdicts):
        return verdicts.count("match"), verdicts.count("ask")

    best = max(size([cells.get(cell) for cell in zip("abcd", order, strict=True)]) for order in permutations("wxyz"))
    assert size([pair.verdict for pair in pairs]) == best
