import pytest


@pytest.mark.parametrize("late", [["onion", "dog"], ["onions", "dog"]])
def test_a_remembered_ruling_can_still_be_undone_after_a_late_draft_is_admitted(serve, party, store, late):
    table = party(2, client=serve(remember_rulings=True))
    table.write("piano dog", "onion")
    table.send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    table.send(1, "late", answers=late)
    table.send(0, "admit", player=table.view(1)["you"])
    assert (table.scores, len(store.rulings())) == ([2], 1)
    table.send(0, "undo")
    assert (table.scores, store.rulings()) == ([1], [])
