"""The costliest legal rooms: eight notepads of 50 answers of 100 characters, and a call on every pair."""

from random import Random

import orjson
import pytest

from overens.engine.grid import Answer, Grid, Pair
from overens.engine.overens.review import MAX_ASKS, MAX_OPEN
from overens.engine.pairing import pair_up
from overens.engine.trimming import MAX_CELLS, trim
from overens.engine.verdicts import Reason, Verdict


def dense(pad_a, pad_b, verdicts=(Verdict.ASK, Verdict.NO)):
    """Every ask is one that silence refuses, and so uncovers another."""
    dice = Random(0)
    a, b = (tuple(Answer(text, i, text, text) for i, text in enumerate(pad) if text.strip()) for pad in (pad_a, pad_b))
    cells = (
        Pair(
            x.text,
            y.text,
            x.index,
            y.index,
            dice.choice(verdicts),
            dice.random() / 2,
            Reason("similar", x.text + y.text),
        )
        for x in a
        for y in b
    )
    return Grid(a, b, tuple(cells))


def costliest(play, letter="x"):
    game = play(8, rules="variant")
    game.rounds(1)
    game.grid = dense
    for player in game.room.table.ids:
        answers = [f"{player}{number:02}".ljust(100, letter) for number in range(50)]
        game.refusal(player, "done", answers=(*answers, *["\x1c" * 100] * 50))
    return game


@pytest.mark.parametrize("letter", ["x", "ż", "🦆", "\x01"])
def test_a_view_stays_under_500_kb(play, letter):
    game = costliest(play, letter)
    sizes = [len(orjson.dumps(game.view("p1")))]
    for player in game.room.table.ids:
        game.refusal(player, "late", answers=tuple(f"{number}".ljust(100, letter) for number in range(50)))
    for place in range(110):
        game.refusal("p1", "rule", team=place % 4, a_index=place // 4, b_index=0, match=False)
    for place in range(MAX_OPEN):
        game.refusal("p2", "dispute", team=0, a_index=place % 50, b_index=1 + place // 50)
    seen = game.view("p1")
    assert len(seen.disputes) == MAX_OPEN
    game.refusal("p1", "finish")
    sizes.append(len(orjson.dumps(game.view("p1"))))
    assert max(*sizes, len(orjson.dumps(seen))) < 500_000


def test_asks_wait_their_turn_and_next_settles_them_all_the_same(play):
    game = play(2, rules="variant")
    game.rounds(1)
    seen = game.write(*(" ".join(f"{number}{mark}" for number in range(50)) for mark in ("", "?")))
    assert len(seen.disputes) == MAX_ASKS
    assert len(game.send("p1", "rule", team=0, a_index=0, b_index=0, match=False).disputes) == MAX_ASKS
    game.send("p1", "next")
    assert game.scores == [49]


def test_the_stored_room_stays_under_a_megabyte_through_next(play):
    game = costliest(play)
    game.send("p1", "next")
    assert len(orjson.dumps(game.room.state)) < 1_000_000


def test_a_trimmed_grid_has_the_same_pairs_and_trims_no_further():
    grid = dense(
        *([f"{side}{number}" * 20 for number in range(50)] for side in "ab"), verdicts=[*Verdict, *[Verdict.NO] * 9]
    )
    trimmed = trim(grid)
    assert len(trimmed.cells) == MAX_CELLS
    assert pair_up(trimmed).pairs == pair_up(grid).pairs
    assert trim(trimmed) == trimmed
