"""What goes to the referee after the buzzer, and how its findings become a review.

The words of the table's earlier rulings go along as one more notepad, with no partner. They come back with keys, by
which a ruling on `garaż` finds `garażu` in a later round, or in a late draft.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from overens.engine.game import Hearing
from overens.engine.grid import Answer, Grid, Ruling
from overens.engine.overens.review import rescore
from overens.engine.overens.state import Phase, Remembered, Review, Round, State
from overens.engine.pairing import overrule
from overens.engine.trimming import trim

__all__ = ["MAX_REMEMBERED", "conclude", "hearing", "players_rulings", "remember"]

MAX_REMEMBERED = 200


def hearing(state: State, round_: Round) -> Hearing:
    pairs = map(round_.pair_of, range(len(state.teams)))
    notepads = tuple((a.counted.answers, b.counted.answers) for a, b in pairs)
    made = [decision.ruling for decision in round_.review.decisions] if round_.review else []
    words = _words([*remember(state.remembered, state.previous), *map(_remembered, made)])
    return Hearing(round_.question, state.options.language, (*notepads, (words, ())) if words else notepads)


def conclude(state: State, round_: Round, grids: Sequence[Grid]) -> State:
    """Open the review. From here on, the last round's rulings can no longer be undone."""
    remembered, teams = remember(state.remembered, state.previous), len(state.teams)
    words = [word for extra in grids[teams:] for word in trim(extra).a]
    precedents = list(_precedents(remembered, words))
    heard = [trim(grid) for grid in grids[:teams]]
    if round_.review:
        heard = [_as_first_called(old, new) for old, new in zip(round_.review.grids, heard, strict=True)]
    review = Review(tuple(trim(overrule(grid, precedents, state.options.language)) for grid in heard))
    if round_.review:
        review = _carried_over(round_.review, review, words)
    judged = replace(round_, review=rescore(state, round_, review))
    return replace(state, phase=Phase.REVIEW, round=judged, previous=None, remembered=remembered)


def remember(remembered: Sequence[Remembered], round_: Round | None) -> tuple[Remembered, ...]:
    """Add a round's rulings. One on two identical answers is about that question alone, so it is left out."""
    made = players_rulings(round_.review) if round_ and round_.review else ()
    new = [_remembered(ruling) for ruling in made if ruling.a.form != ruling.b.form]
    words = [{ruling.a.casefold(), ruling.b.casefold()} for ruling in new]
    kept = [ruling for ruling in remembered if {ruling.a.casefold(), ruling.b.casefold()} not in words]
    return (*kept, *new)[-MAX_REMEMBERED:]


def players_rulings(review: Review) -> list[Ruling]:
    """The last word on each pair, oldest first, where it was the players' own and not the referee's casting vote."""
    decisions = review.decisions
    last = {frozenset((made.ruling.a.form, made.ruling.b.form)): place for place, made in enumerate(decisions)}
    return [decisions[place].ruling for place in sorted(last.values()) if decisions[place].by in ("host", "vote")]


def _remembered(ruling: Ruling) -> Remembered:
    return Remembered(ruling.a.text, ruling.b.text, ruling.match)


def _words(remembered: Sequence[Remembered]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word for ruling in remembered for word in (ruling.a, ruling.b)))


def _precedents(remembered: Sequence[Remembered], words: Sequence[Answer]) -> Iterator[Ruling]:
    read = {word.text: word for word in words}
    for ruling in remembered:
        if ruling.a in read and ruling.b in read:
            yield Ruling(read[ruling.a], read[ruling.b], ruling.match, "precedent")


def _as_first_called(old: Grid, new: Grid) -> Grid:
    """A pair that was heard before keeps its cell, or its lack of one.

    The referee may since have learnt this round's rulings, and as precedents they could not be undone.
    """
    if any(note.code == "referee_failed" for note in old.notes):  # It was not really heard.
        return new
    had_a, had_b = ({answer.text for answer in notepad} for notepad in (old.a, old.b))
    calls = {(pair.a, pair.b): pair for pair in old.cells}
    kept = [
        replace(calls[a.text, b.text], a_index=a.index, b_index=b.index)
        for a in new.a
        for b in new.b
        if (a.text, b.text) in calls
    ]
    return replace(new, cells=(*kept, *(pair for pair in new.cells if pair.a not in had_a or pair.b not in had_b)))


def _carried_over(old: Review, new: Review, words: Sequence[Answer]) -> Review:
    """After a second hearing, keys and places may differ. Rulings stand, as do disputes whose answers remain."""
    keys = {answer.form: answer.key for grid in new.grids for answer in (*grid.a, *grid.b)}
    keys |= {word.form: word.key for word in words}

    def rekeyed(answer: Answer) -> Answer:
        return replace(answer, key=keys.get(answer.form, answer.key))

    def found(answer: Answer, notepad: Sequence[Answer]) -> Answer | None:
        return next((other for other in notepad if other.form == answer.form), None)

    decisions = tuple(
        replace(made, ruling=replace(made.ruling, a=rekeyed(made.ruling.a), b=rekeyed(made.ruling.b)))
        for made in old.decisions
    )
    disputes = tuple(
        replace(dispute, a=a, b=b)
        for dispute in old.disputes
        if (a := found(dispute.a, new.grids[dispute.team].a)) and (b := found(dispute.b, new.grids[dispute.team].b))
    )
    return replace(new, decisions=decisions, disputes=disputes, raised=old.raised)
