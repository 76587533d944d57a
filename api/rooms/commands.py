"""What a request does to a room: tokens, idempotency keys and replies."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from anyio import to_thread
from pydantic_core import to_json

from overens.api import errors
from overens.api.decks.home_made import DeckError
from overens.api.errors import ProblemError
from overens.api.games import GAMES
from overens.api.rooms import keys, wire
from overens.api.rooms.presence import Presence
from overens.api.rooms.record import Cards, Record
from overens.api.rooms.repository import ConflictError, Repository
from overens.api.rooms.transitions import Change, Transitions
from overens.api.store import Receipt
from overens.engine.game import Hearing, NewCards, Refusal
from overens.engine.lobby import HOST_ONLY, Join, TakeHost
from overens.engine.overens.deck import Deck
from overens.engine.table import Table

__all__ = ["Commands", "Reply", "seat_of"]

_DECK_COST = 500  # a deck can take as much of the disk as this many commands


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


class Commands:
    """Each method is one attempt, which raises `ConflictError` if another process changed the room meanwhile."""

    def __init__(self, repository: Repository, transitions: Transitions, presence: Presence) -> None:
        self._repository = repository
        self._transitions = transitions
        self._presence = presence

    async def create(self, body: object, key: str | None) -> Reply:
        claim = keys.claim(key, body or {}, "create")
        if repeat := await self._repeat(claim):
            return repeat
        change = self._transitions.open(*wire.read_options(body))
        return await self._answer(change.record, change, claim, lambda record: to_json({"code": record.code}))

    async def join(self, code: str, name: str, key: str | None) -> Reply:
        claim = keys.claim(key, name, "join", code)
        secret, nonce = key or secrets.token_hex(32), secrets.token_hex(16)

        def seat(table: Table) -> str:
            return next(player.id for player in table.players if player is table.named(name))

        record = await self._repository.load(code)
        reply = await self._repeat(claim)
        if reply is None:
            held = keys.digest(keys.token_from(secret, nonce))
            change = self._transitions.play(record, Join(name), token=lambda table: {seat(table): held})
            reply = await self._answer(record, change, claim, lambda after: to_json([seat(after.room.table), nonce]))
        player, nonce = json.loads(reply.body)
        return Reply(to_json({"id": player, "token": keys.token_from(secret, nonce)}), reply.record)

    async def look(self, code: str, token: str | None) -> Record:
        record = await self._repository.load(code)
        return await self._presence.call_roll(await self._presence.hear(record, seat_of(record, token)))

    async def command(self, code: str, token: str, body: object, key: str | None, arrived_ms: int) -> Reply:
        claim = keys.claim(key, body, "command", code, token)

        def view(record: Record) -> bytes:
            return self.view(record, token)

        # Most commands are new, and meet the room as it was last seen. The commit checks both, so nothing is read.
        if known := self._repository.recall(code):
            with suppress(ConflictError, ProblemError):
                record, change = await self._play(known, token, body, arrived_ms)
                if isinstance(change, Change) and change.revisions:
                    return await self._answer(record, change, claim, view, waits=True)
        # The room is read before the receipt: should a twin commit in between, the version check sends us round again.
        record = await self._repository.load(code)
        if repeat := await self._repeat(claim):
            return repeat
        return await self._answer(*await self._play(record, token, body, arrived_ms), claim, view, waits=True)

    async def confirm(self, code: str, token: str, key: str | None) -> bytes:
        """The final reply to a command that closed the writing."""
        view = self.view(await self._repository.load(code), token)
        kept = await self._repository.confirm((keys.digest("command", code, token, key), view)) if key else None
        return kept.body if kept else view

    async def change_cards(self, code: str, token: str, data: bytes | None) -> Reply:
        """Play with the deck in this file, or with the bundled one again."""
        record = await self._repository.load(code)
        player, read = seat_of(record, token), GAMES[record.game].read_cards
        if player != record.room.table.host:
            raise errors.refused(HOST_ONLY)
        if read is None:
            raise errors.refused(errors.NO_OWN_DECK)
        cards = self._transitions.bundled[record.game]
        try:
            if data is not None:
                with_lists, lists = GAMES[record.game].with_lists, self._transitions.lists
                cards = await to_thread.run_sync(lambda: Cards.of(record.game, with_lists(read(data), lists)))
        except DeckError as error:
            raise errors.refused(Refusal("bad_deck", error.en, error.pl, "deck")) from None
        change = self._transitions.play(record, NewCards(), player, cards=cards)
        return await self._answer(record, change, None, lambda after: self.view(after, token), cost=_DECK_COST)

    async def questions(self, code: str, token: str) -> bytes:
        """A home-made deck's questions, for the host alone, and in the order of the cards before shuffling."""
        record = await self._repository.load(code)
        deck = record.cards.value
        if seat_of(record, token) != record.room.table.host:
            raise errors.refused(HOST_ONLY)
        if not (isinstance(deck, Deck) and deck.home_made):
            raise errors.refused(errors.NO_HOME_MADE_DECK)
        questions = [{"text": each.pl, "adult": card.adult} for card in deck.cards for each in card.questions]
        return to_json({"questions": questions})

    def view(self, record: Record, token: str | None) -> bytes:
        return wire.render(record, record.player_of(token), self._transitions.clock())

    async def _play(self, record: Record, token: str, body: object, arrived_ms: int) -> tuple[Record, Change | Refusal]:
        player = seat_of(record, token)
        command = wire.read_command(record.game, body)
        record = await self._presence.hear(record, player)
        if isinstance(command, TakeHost):
            record = await self._presence.call_roll(record)
        return record, self._transitions.play(record, command, player, arrived_ms=arrived_ms)

    async def _answer(
        self,
        record: Record,
        change: Change | Refusal,
        claim: keys.Claim | None,
        word: Callable[[Record], bytes],
        *,
        waits: bool = False,
        cost: int = 1,
    ) -> Reply:
        """Commit the change together with its reply. A refusal is kept too, so that a retry cannot succeed later."""
        if isinstance(change, Refusal):
            if claim:
                refusal = Receipt(claim.key, record.code, to_json(change), refused=True, request=claim.request)
                await self._repository.commit(Change(record, record), refusal, cost)
            raise errors.refused(change)
        body, provisional = word(change.record), waits and isinstance(change.record.awaits, Hearing)
        kept = Receipt(claim.key, record.code, body, provisional=provisional, request=claim.request) if claim else None
        return Reply(body, await self._repository.commit(change, kept, cost), provisional)

    async def _repeat(self, claim: keys.Claim | None) -> Reply | None:
        if claim is None or (found := await self._repository.receipt(claim.key)) is None:
            return None
        if found.request not in (claim.request, None):
            raise errors.refused(errors.KEY_REUSED)
        if found.refused:
            raise errors.refused(Refusal(**json.loads(found.body)))
        return Reply(found.body, await self._repository.load(found.code), found.provisional)
