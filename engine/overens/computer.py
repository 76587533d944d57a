"""Computer players. One knows the question's likely answers and the mode, and nothing of anyone's draft."""

from dataclasses import replace
from random import Random

from overens.engine.game import Lines
from overens.engine.overens.state import Round
from overens.engine.overens.writing import awaited
from overens.engine.scoring import Mode
from overens.engine.table import Table

__all__ = ["blank_notepads", "choose", "write"]

_LINE_BIAS = 1.25  # the nth commonest answer is n ** 1.25 times less likely than the first: about two matches in five
_WORDING_BIAS = 1.5  # the same among one answer's wordings
_IN_MOST = range(7, 12)  # how many answers a person manages in Most Matching
_BETS = (1, 2, 2, 2, 3)


def blank_notepads(round_: Round, table: Table) -> list[int]:
    return [index for index in awaited(round_, table) if round_.notepads[index].is_computers(table)]


def write(round_: Round, lines: Lines, table: Table, seed: int) -> Round:
    """Hand in every computer's notepad. It circles its commonest answer, and makes a bet that a partner may change."""
    for index in blank_notepads(round_, table):
        random, notepad = Random(f"{seed} {index}"), round_.notepads[index]
        count = random.choice(_IN_MOST) if round_.mode is Mode.MOST else round_.mode.answer_limit
        chosen = choose(lines, count, random)
        circled = list(chosen).index(min(chosen)) if chosen and round_.mode is Mode.CIRCLED else None
        round_ = round_.with_notepad(index, replace(notepad, answers=(*chosen.values(),), circled=circled, done=True))
        if round_.mode is Mode.GAMBLERS and round_.bets[notepad.team] is None:
            round_ = round_.with_bet(notepad.team, random.choice(_BETS))
    return round_


def choose(lines: Lines, count: int, random: Random) -> dict[int, str]:
    """A wording of each of `count` different lines, by the line's place, in the order in which they came to mind."""
    filled = (place for place, line in enumerate(lines) if line)
    # Sorting by exponential waiting times is a weighted draw without replacement.
    places = sorted(filled, key=lambda place: random.expovariate((place + 1) ** -_LINE_BIAS))
    return {place: _wording(lines[place], random) for place in places[:count]}


def _wording(line: tuple[str, ...], random: Random) -> str:
    return random.choices(line, [(place + 1) ** -_WORDING_BIAS for place in range(len(line))])[0]
