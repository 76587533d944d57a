"""No score changes, and no game ends, without a word."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from overens.engine.grid import Pair
from overens.engine.overens import hearing
from overens.engine.verdicts import Reason, Verdict

CALLS = {
    ("sofa", "piano"): (Verdict.ASK, 0.7, Reason("similar", "Close.")),
    ("lemon", "volcano"): (Verdict.ASK, 0.3, Reason("similar", "Close.")),
    ("Norway", "dentist"): (Verdict.MATCH, 0.9, Reason("second_opinion", "A language model says so.")),
}


@pytest.fixture(autouse=True)
def _set_calls(monkeypatch):
    """Which pairs the referee is unsure of changes with its training, so these tests set a few calls themselves."""
    conclude = hearing.conclude

    def with_calls(grid):
        pairs = [(a, b) for a in grid.a for b in grid.b if (a.text, b.text) in CALLS]
        cells = tuple(Pair(a.text, b.text, a.index, b.index, *CALLS[a.text, b.text]) for a, b in pairs)
        return replace(grid, cells=cells) if cells else grid

    monkeypatch.setattr(
        hearing, "conclude", lambda state, round_, grids: conclude(state, round_, [*map(with_calls, grids)])
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.fixture
def reveal(command, skip_show):
    """Everyone hands in these words, and the host and the screen turn to the end of the reveal."""

    def reveal(table, *pads):
        for phone, words in zip(table.phones, pads, strict=True):
            seen = command(phone, "done", answers=words.split())
        for page in filter(None, (table.phones[0], table.screen)):
            expect(page.locator(".asked")).to_have_text(seen["question"])
            skip_show(page)

    return reveal


@pytest.mark.parametrize(
    ("language", "label", "outcome"),
    [
        (
            "en",
            "Settle 2 pairs: Final scores",
            "1 will count and 1 will not. Red Hearts: 1 → 2. The game ends, won by Red",
        ),
        ("pl", "Rozstrzygnij 2 pary: Wyniki końcowe", "Uznane: 1, odrzucone: 1. Czerwone Serca: 1 → 2. Koniec gry"),
    ],
)
def test_the_button_says_what_open_pairs_will_do_to_a_tie_and_undo_reverses_that_step(
    party, start, command, reveal, check, language, label, outcome
):
    table = party(["Kasia", "Tom", "Ola", "Ben"], screen=True, language=language, seconds=None)
    kasia = table.phones[0]
    start(table)
    for kind in ("stop", "next") * 8:
        command(kasia, kind)
    reveal(table, "x sofa lemon", "y piano volcano", "bicycle", "bicycle")
    command(kasia, "rule", team=0, a_index=0, b_index=0, match=True)
    expect(kasia.locator(".dock")).to_contain_text(outcome)
    check(kasia, f"open-pairs-{language}")
    check(table.screen, f"open-pairs-tv-{language}")
    button(kasia, label).click()
    for page in (table.phones[2], table.screen):
        page.locator(".podium").wait_for()
        expect(page.locator(".rulings li")).to_have_count(2)
    check(kasia, f"settled-{language}")
    check(table.screen, f"settled-tv-{language}")
    kasia.locator("main > .button.quiet").click()
    expect(kasia.locator(".vote")).to_have_count(2)
    expect(kasia.locator(".rulings li")).to_have_count(1)


def test_the_next_round_tells_what_was_settled(party, start, reveal):
    table = party(["Kasia", "Tom"], screen=True, seconds=None)
    start(table)
    reveal(table, "sofa", "piano")
    button(table.phones[0], "Settle 1 pair: Next round").click()
    for page in (table.phones[1], table.screen):
        expect(page.get_by_role("region", name="Settled when the round closed")).to_contain_text("left to the referee")


def test_a_tied_vote_is_credited_to_the_referee(party, start, command, reveal):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table)
    reveal(table, "sofa", "piano")
    command(tom, "vote", dispute=1, match=False)
    button(kasia, "It counts").click()
    expect(kasia.get_by_role("group", name="A match: sofa, piano")).to_contain_text("tied, so the referee decided")


def test_a_precedent_and_a_second_opinion_are_marked_and_can_be_challenged(party, start, command, reveal, check):
    table = party(["Kasia", "Tom"], screen=True, seconds=None)
    kasia = table.phones[0]
    start(table)
    reveal(table, "bicycle", "Thursday")
    command(kasia, "rule", team=0, a_index=0, b_index=0, match=True)
    command(kasia, "next")
    reveal(table, "Thursday", "bicycles")
    precedent = kasia.get_by_role("group", name="A match: Thursday, bicycles")
    expect(precedent).to_contain_text("Precedent. This table ruled earlier that these match.")
    check(kasia, "precedent")
    check(table.screen, "precedent-tv")
    precedent.get_by_role("button", name="Challenge").click()
    expect(table.screen.get_by_text("Challenged by Kasia")).to_be_visible()
    command(kasia, "next")
    reveal(table, "Norway", "dentist")
    expect(kasia.locator(".link.match")).to_contain_text("Second opinion. A language model says so.")


def test_a_double_tap_casts_one_vote_undoes_one_ruling_and_starts_no_rematch(party, start, command, reveal, double_tap):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table)
    for kind in ("stop", "next") * 8:
        command(kasia, kind)
    reveal(table, "sofa lemon", "piano volcano")
    for dispute in (1, 2):
        command(tom, "vote", dispute=dispute, match=True)
    with double_tap(button(kasia, "It counts").first):
        expect(kasia.locator(".rulings li")).to_have_count(1)
    button(kasia, "It counts").click()
    expect(kasia.locator(".rulings li")).to_have_count(2)
    with double_tap(button(kasia, "Undo the last ruling")):
        expect(kasia.locator(".rulings li")).to_have_count(1)
    with double_tap(kasia.get_by_role("button", name="Final scores")):
        kasia.locator(".podium").wait_for()
    expect(kasia.locator(".podium")).to_be_visible()
