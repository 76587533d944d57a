"""A game to play by hand. `x` matches `x`; the referee asks about `x?` with confidence 0.7, and `x!` with 0.3."""

from dataclasses import replace

import pytest

from overens.api.games import GAMES
from overens.engine import lobby, room
from overens.engine.game import Hearing, Judged, Move, Refusal, Scene, TimeUp
from overens.engine.grid import Answer, Grid, Pair
from overens.engine.overens.deck import deal, with_lists
from overens.engine.overens.state import Options
from overens.engine.table import Table
from overens.engine.verdicts import Reason, Verdict

RULES = GAMES["overens"].rules
COMMANDS = {kind.type: kind for kind in (*lobby.COMMANDS, *RULES.commands)}
LINES = tuple((f"thing{number}", f"object{number}") for number in range(10, 34))


def grid(pad_a, pad_b):
    a, b = (tuple(Answer(text, i, text, text) for i, text in enumerate(pad) if text.strip()) for pad in (pad_a, pad_b))
    cells = []
    for x in a:
        for y in b:
            if x.key.rstrip("?!") == y.key.rstrip("?!"):
                verdict = Verdict.MATCH if x.key == y.key else Verdict.ASK
                confidence = 1.0 if x.key == y.key else 0.3 if "!" in x.key + y.key else 0.7
                cells.append(Pair(x.text, y.text, x.index, y.index, verdict, confidence, Reason("same", "")))
    return Grid(a, b, tuple(cells))


class Play:
    def __init__(self, players=4, *, questions=60, deck=None, start=True, seed=0, lines=LINES, **options):
        self.lines = lines
        made = deal([(f"Question {number}.", False) for number in range(questions)])
        self.deck = deck or with_lists(made, lambda question: lines)
        self.grid = grid
        self.now = 0
        self.seed = seed
        self.room = self.opening = room.Room(RULES.open(Options(**options), Scene(Table(), self.deck, seed=seed)))
        self.log = []
        for number in range(players):
            self.apply(lobby.Join(f"Player {number + 1}"))
        if start:
            self.send("p1", "start")

    def apply(self, command, player=None):
        """The refusal's code, or None. A hearing is held at once."""
        stamp = room.Stamp(player, self.now, self.seed + len(self.log))
        played = room.apply(RULES, self.deck, self.room, command, stamp)
        if isinstance(played, Refusal):
            return played.code
        if RULES.wants_list(played.state, played.table) is not None:
            stamp = replace(stamp, lines=self.lines)
            played = room.with_list(RULES, self.deck, played, stamp)
        self.room = played
        self.log.append((command, stamp))
        if isinstance(hearing := RULES.awaits(played.state), Hearing):
            assert self.apply(Judged(tuple(self.grid(*pads) for pads in hearing.notepads))) is None
        return None

    def refusal(self, sender, kind, **fields):
        if issubclass(COMMANDS[kind], Move):
            fields.setdefault("round", RULES.round(self.room.state))
        return self.apply(COMMANDS[kind](**fields), sender)

    def send(self, sender, kind, **fields):
        assert self.refusal(sender, kind, **fields) is None
        return self.view(sender)

    def wait(self, seconds):
        self.now += int(1000 * seconds)
        if (alarm := RULES.awaits(self.room.state)) and alarm.at_ms < self.now:
            assert self.apply(TimeUp()) is None
        return self.view()

    def view(self, player=None):
        return room.view(RULES, self.deck, self.room, player, self.now)

    def write(self, *pads):
        """Hand in one notepad, given as words, for each typist in order; any left over are blank."""
        pads_in_play = [pad for team in self.view().teams if team.writing for pad in team.notepads]
        typists = [pad.typist for pad in pads_in_play if pad.typist not in (None, *self.room.table.computers)]
        for typist, words in zip(typists, [*pads, *[""] * len(typists)], strict=False):
            self.send(typist, "done", answers=tuple(words.split()))
        return self.view()

    def rounds(self, count, *pads):
        for _ in range(count):
            self.write(*pads)
            self.send(self.room.table.host, "next")
        return self.view()

    def rematch(self):
        self.send(self.room.table.host, "rematch")
        self.room = room.next_room(RULES, self.deck, self.room, room.Stamp())

    @property
    def scores(self):
        return [team.score for team in self.view().teams]


@pytest.fixture(scope="session")
def play():
    return Play
