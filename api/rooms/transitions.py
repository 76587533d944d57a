"""What an input does to a room, and what must be stored for that to hold: where the engine meets the store."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from pydantic_core import to_json

from overens.api.games import GAMES, Lists
from overens.api.rooms import keys
from overens.api.rooms.record import Body, Cards, Record
from overens.api.store import Lease, Revision
from overens.engine import room as engine
from overens.engine.game import Alarm, Command, Hearing, Refusal, Scene
from overens.engine.room import Input, Room, Stamp
from overens.engine.table import Table

__all__ = ["TAKEOVER_MS", "Change", "Clock", "Transitions"]

Clock = Callable[[], int]

TAKEOVER_MS = 1500  # Then any process may judge a round, in case the one that should has died.


@dataclass(frozen=True)
class Change:
    """A room before and after an input. It has no `before` if it is new, and no `revisions` if nothing changed."""

    before: Record | None
    record: Record
    revisions: tuple[Revision, ...] = ()


class Transitions:
    """Stamps each input with the time, a seed and any answer list that it needs, and plays it. It writes nothing."""

    def __init__(self, clock: Clock, lease_ms: int, lists: Lists) -> None:
        self.clock = clock
        self.lease_ms = lease_ms
        self.lists = lists
        self.bundled = {game: Cards.of(game, title.cards()) for game, title in GAMES.items()}

    def open(self, game: str, options: object) -> Change:
        cards, stamp = self.bundled[game], self._stamp(None)
        state = GAMES[game].rules.open(options, Scene(Table(), cards.value, None, stamp.now_ms, stamp.seed))
        record = Record(keys.new_code(), game, 1, cards, Body(Room(state)))
        return Change(None, record, (self._first(record, stamp),))

    def play(
        self,
        record: Record,
        command: Input,
        player: str | None = None,
        *,
        arrived_ms: int | None = None,
        cards: Cards | None = None,
        token: Callable[[Table], Mapping[str, str]] = lambda table: {},
    ) -> Change | Refusal:
        """Apply an input. `cards` replace the room's, and `token` gives the digest of a newly seated player's.

        A command that had `arrived_ms` by the room's deadline counts as made then, however long it waited here.
        """
        stamp, rules, cards = self._stamp(player), record.rules, cards or record.cards
        if arrived_ms and isinstance(alarm := record.awaits, Alarm) and arrived_ms <= alarm.at_ms < stamp.now_ms:
            stamp = replace(stamp, now_ms=arrived_ms)
        room = engine.apply(rules, cards.value, record.room, command, stamp)
        if isinstance(room, Refusal):
            return room
        if (question := rules.wants_list(room.state, room.table)) is not None:
            stamp = replace(stamp, lines=self.lists(question))
            room = engine.with_list(rules, cards.value, room, stamp)
        if room == record.room and cards.digest == record.cards.digest:
            return Change(record, record)

        version, issued = record.version + 1, token(room.table)
        seated = room.table.ids
        tokens = {who: held for who, held in {**record.body.tokens, **issued}.items() if who in seated}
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
            body, sequel = replace(body, rematch=first.snapshot.code), (first,)

        after = Record(record.code, record.game, version, cards, body)
        revision = Revision(
            after.snapshot(),
            stamp.now_ms,
            _due(after, stamp.now_ms),
            slot,
            to_json({"input": command, "stamp": stamp, "cards": cards.digest}).decode(),
            new_cards=cards.body if cards.digest != record.cards.digest else None,
            leases=[Lease(record.code, who, stamp.now_ms + self.lease_ms) for who in issued],
            rulings=_changed_rulings(record, after),
        )
        return Change(record, after, (revision, *sequel))

    def _stamp(self, player: str | None) -> Stamp:
        return Stamp(player, self.clock(), secrets.randbits(128))

    def _first(self, record: Record, stamp: Stamp) -> Revision:
        """A log begins with the whole room."""
        snapshot, now_ms = record.snapshot(), stamp.now_ms
        leases = [Lease(record.code, p.id, now_ms + self.lease_ms) for p in record.room.table.players if not p.away]
        return Revision(snapshot, now_ms, _due(record, now_ms), "1", snapshot.body, record.cards.body, leases)


def _due(record: Record, now_ms: int) -> int | None:
    match record.awaits:
        case Alarm(at_ms):
            return at_ms
        case Hearing():
            return now_ms + TAKEOVER_MS
        case None:
            return None


def _changed_rulings(before: Record, after: Record) -> dict[int, str | None]:
    old, new = (record.rules.precedents(record.room.state) for record in (before, after))
    return {
        number: to_json(made).decode() if made else None for number, made in new.items() if made != old.get(number, ())
    }
