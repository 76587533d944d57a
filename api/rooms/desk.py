"""What a request does to a room: tokens, idempotency keys and replies. Every call blocks."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from pydantic_core import to_json

from overens.api import errors
from overens.api.deck_file import DeckError
from overens.api.errors import ProblemError
from overens.api.games import GAMES
from overens.api.rooms import keys, wire
from overens.api.rooms.ledger import Change, Ledger
from overens.api.rooms.presence import Presence
from overens.api.rooms.record import Cards, Record
from overens.api.store import Receipt
from overens.engine.game import Hearing, NewCards, Refusal
from overens.engine.lobby import HOST_ONLY, Join, TakeHost
from overens.engine.table import Table

__all__ = ["Desk", "Reply", "seat_of"]


@dataclass(frozen=True)
class Reply:
    """A JSON body, and the room as it then was. A `provisional` one is to be asked for again after the hearing."""

    body: bytes
    record: Record
    provisional: bool = False


def seat_of(record: Record, token: str | None) -> str | None:
    """The player with this token; None, as for a screen, only when there is no token."""
    player = record.player_of(token)
    if token is not None and player is None:
        raise ProblemError(401, errors.BAD_TOKEN)
    return player


class Desk:
    """Each method is one attempt, which raises `ConflictError` if another process changed the room meanwhile."""

    def __init__(self, ledger: Ledger, presence: Presence) -> None:
        self._ledger = ledger
        self._presence = presence

    def create(self, body: object, key: str | None) -> Reply:
        receipt = key and keys.digest("create", key)
        if repeat := self._repeat(receipt):
            return repeat
        change = self._ledger.open(*wire.read_options(body))
        return self._answer(change.record, change, receipt, lambda record: to_json({"code": record.code}))

    def join(self, code: str, name: str, key: str | None) -> Reply:
        receipt = key and keys.digest("join", code, key)
        secret, nonce = key or secrets.token_hex(32), secrets.token_hex(16)

        def seat(table: Table) -> str:
            return next(player.id for player in table.players if player is table.named(name))

        record = self._ledger.load(code)
        reply = self._repeat(receipt)
        if reply is None:
            held = keys.digest(keys.token_from(secret, nonce))
            change = self._ledger.play(record, Join(name), token=lambda table: {seat(table): held})
            reply = self._answer(record, change, receipt, lambda after: to_json([seat(after.room.table), nonce]))
        player, nonce = json.loads(reply.body)
        return Reply(to_json({"id": player, "token": keys.token_from(secret, nonce)}), reply.record)

    def look(self, code: str, token: str | None) -> Reply:
        record = self._ledger.load(code)
        record = self._presence.call_roll(self._presence.hear(record, seat_of(record, token)))
        return Reply(self._view(record, token), record)

    def command(self, code: str, token: str, body: object, key: str | None) -> Reply:
        # The room is read before the receipt: should a twin commit in between, the version check sends us round again.
        record = self._ledger.load(code)
        receipt = key and keys.digest("command", code, token, key)
        if repeat := self._repeat(receipt):
            return repeat
        player = seat_of(record, token)
        command = wire.read_command(record.game, body)
        record = self._presence.hear(record, player)
        if isinstance(command, TakeHost):
            record = self._presence.call_roll(record)
        change = self._ledger.play(record, command, player)
        return self._answer(record, change, receipt, lambda after: self._view(after, token), waits=True)

    def confirm(self, code: str, token: str, key: str | None) -> Reply:
        """The final reply to a command that closed the writing."""
        record = self._ledger.load(code)
        view = self._view(record, token)
        if not key:
            return Reply(view, record)
        receipt = keys.digest("command", code, token, key)
        self._ledger.store.confirm(receipt, view)
        return self._repeat(receipt) or Reply(view, record)

    def change_cards(self, code: str, token: str, data: bytes | None) -> Reply:
        """Play with the deck in this file, or with the bundled one again."""
        record = self._ledger.load(code)
        player, read = seat_of(record, token), GAMES[record.game].read_cards
        if player != record.room.table.host:
            raise errors.refused(HOST_ONLY)
        if read is None:
            raise errors.refused(errors.NO_OWN_DECK)
        try:
            cards = self._ledger.bundled[record.game] if data is None else Cards.of(record.game, read(data))
        except DeckError as error:
            raise errors.refused(Refusal("bad_deck", error.en, error.pl, "deck")) from None
        change = self._ledger.play(record, NewCards(), player, cards=cards)
        return self._answer(record, change, None, lambda after: self._view(after, token))

    def _view(self, record: Record, token: str | None) -> bytes:
        return wire.render(record, record.player_of(token), self._ledger.clock())

    def _answer(
        self,
        record: Record,
        change: Change | Refusal,
        receipt: str | None,
        word: Callable[[Record], bytes],
        *,
        waits: bool = False,
    ) -> Reply:
        """Commit the change together with its reply. A refusal is kept too, so that a retry cannot succeed later."""
        if isinstance(change, Refusal):
            if receipt:
                self._ledger.store.save((), Receipt(receipt, record.code, to_json(change), refused=True))
            raise errors.refused(change)
        body, provisional = word(change.record), waits and isinstance(change.record.awaits, Hearing)
        self._ledger.commit(change, Receipt(receipt, record.code, body, provisional=provisional) if receipt else None)
        return Reply(body, change.record, provisional)

    def _repeat(self, receipt: str | None) -> Reply | None:
        found = self._ledger.store.receipt(receipt) if receipt else None
        if found is None:
            return None
        if found.refused:
            raise errors.refused(Refusal(**json.loads(found.body)))
        return Reply(found.body, self._ledger.load(found.code), found.provisional)
