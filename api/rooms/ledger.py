"""Loads rooms and commits changes to them: the one place where the engine meets the store. Every call blocks."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from pydantic_core import to_json

from overens.api import errors
from overens.api.errors import ProblemError, StoreUnavailableError
from overens.api.games import GAMES
from overens.api.rooms import keys
from overens.api.rooms.recent import Recent
from overens.api.rooms.record import Body, Cards, Record, adapter, read_body
from overens.api.store import ConflictError, Receipt, Revision, Store
from overens.engine import room as engine
from overens.engine.game import Alarm, Command, Hearing, Refusal, Scene
from overens.engine.room import Input, Room, Stamp
from overens.engine.table import Table

__all__ = ["Change", "Clock", "Ledger", "retried"]

Clock = Callable[[], int]
Result = TypeVar("Result")

_ATTEMPTS = 50
_HEARING_MS = 1500  # then any process may judge, in case the one that closed the round has died


@dataclass(frozen=True)
class Change:
    """A room after an input, and what must be written for that to hold: nothing, if the input changed nothing."""

    record: Record
    revisions: tuple[Revision, ...] = ()


def retried(attempt: Callable[[], Result]) -> Result:
    """Run a load, change and commit again for as long as other processes get in between."""
    for _ in range(_ATTEMPTS):
        try:
            return attempt()
        except ConflictError:
            continue
    raise StoreUnavailableError("too many writers on one room")


class Ledger:
    def __init__(self, store: Store, clock: Clock, lease_ms: int) -> None:
        self.store = store
        self.clock = clock
        self.lease_ms = lease_ms
        self._records: Recent[str, Record] = Recent(4096)
        self._cards: Recent[str, Cards] = Recent(64)
        self._written: dict[str, Record] = {}
        self.bundled = {game: Cards.of(game, title.cards()) for game, title in GAMES.items()}

    def load(self, code: str) -> Record:
        """The room as it is stored now. Only a version that this process has not seen is parsed."""
        known = self._records.get(code)
        snapshot = self.store.load(code, known.version if known else 0)
        if snapshot is None:
            raise ProblemError(404, errors.NO_SUCH_ROOM)
        if known and known.version == snapshot.version:
            return known
        cards = self._cards.get(snapshot.cards)
        if cards is None:
            text = self.store.cards(snapshot.cards)
            cards = Cards(adapter(GAMES[snapshot.game].rules.cards_type).validate_json(text), text, snapshot.cards)
            self._cards.put(snapshot.cards, cards)
        record = Record(code, snapshot.game, snapshot.version, cards, read_body(snapshot.game, snapshot.body))
        self._records.put(code, record)
        return record

    def commit(self, change: Change, receipt: Receipt | None = None) -> Record:
        if change.revisions or receipt:
            self.store.save(change.revisions, receipt)
        self._records.put(change.record.code, change.record)
        if change.revisions and change.record.version > 1:
            self._written[change.record.code] = change.record
        return change.record

    def take_written(self, code: str) -> Record | None:
        """The version that this process has committed since it was last asked, for showing to others."""
        return self._written.pop(code, None)

    def open(self, game: str, options: object) -> Change:
        cards, stamp = self.bundled[game], self._stamp(None)
        state = GAMES[game].rules.open(options, Scene(Table(), cards.value, None, stamp.now_ms, stamp.seed))
        return self._first(Record(keys.new_code(), game, 1, cards, Body(Room(state))), stamp)

    def play(
        self,
        record: Record,
        command: Input,
        player: str | None = None,
        *,
        cards: Cards | None = None,
        token: Callable[[Table], Mapping[str, str]] = lambda table: {},
    ) -> Change | Refusal:
        """Apply an input. `cards` replace the room's, and `token` gives the digest of a newly seated player's."""
        stamp, rules, cards = self._stamp(player), record.rules, cards or record.cards
        room = engine.apply(rules, cards.value, record.room, command, stamp)
        if isinstance(room, Refusal):
            return room
        if room == record.room and cards.digest == record.cards.digest:
            return Change(record)

        version, issued = record.version + 1, token(room.table)
        tokens = {who: held for who, held in {**record.body.tokens, **issued}.items() if room.table.find(who)}
        body = Body(room, tokens, record.body.rematch, public_version=version)
        slot = str(version)
        scene = engine.scene_of(room, cards.value, stamp)
        if isinstance(command, Command) and (draft := rules.draft(record.room.state, room.state, command, scene)):
            # Any other input starts new slots, so that a replay finds the drafts that it met the first time.
            slot = f"{record.body.public_version}:{draft.slot}"
            drafted = record.body.drafted | dict.fromkeys(draft.audience, version)
            body = replace(record.body, room=room, drafted=drafted)

        sequel: tuple[Revision, ...] = ()
        if room.rematched and body.rematch is None:
            rematch = Body(engine.next_room(rules, cards.value, room, stamp), tokens)
            first = self._first(Record(keys.new_code(), record.game, 1, cards, rematch), stamp)
            body, sequel = replace(body, rematch=first.record.code), first.revisions

        after = Record(record.code, record.game, version, cards, body)
        revision = Revision(
            after.snapshot(),
            stamp.now_ms,
            _due(after, stamp.now_ms),
            slot,
            to_json({"input": command, "stamp": stamp, "cards": cards.digest}).decode(),
            new_cards=cards.body if cards.digest != record.cards.digest else None,
            leases=dict.fromkeys(issued, stamp.now_ms + self.lease_ms),
            rulings=_changed_rulings(record, after),
        )
        return Change(after, (revision, *sequel))

    def _stamp(self, player: str | None) -> Stamp:
        return Stamp(player, self.clock(), secrets.randbits(128))

    def _first(self, record: Record, stamp: Stamp) -> Change:
        """A log begins with the whole room."""
        snapshot = record.snapshot()
        leases = {player.id: stamp.now_ms + self.lease_ms for player in record.room.table.players if not player.away}
        due = _due(record, stamp.now_ms)
        return Change(record, (Revision(snapshot, stamp.now_ms, due, "1", snapshot.body, record.cards.body, leases),))


def _due(record: Record, now_ms: int) -> int | None:
    match record.awaits:
        case Alarm(at_ms):
            return at_ms
        case Hearing():
            return now_ms + _HEARING_MS
        case None:
            return None


def _changed_rulings(before: Record, after: Record) -> dict[int, str | None]:
    old, new = (record.rules.precedents(record.room.state) for record in (before, after))
    return {
        number: to_json(made).decode() if made else None for number, made in new.items() if made != old.get(number, ())
    }
