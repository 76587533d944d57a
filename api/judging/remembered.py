"""The rulings made in this database's rooms, as standing ones."""

import json
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait

from overens.api.monitoring import logs
from overens.api.store import Store
from overens.matcher import StandingRuling, StandingRulings

__all__ = ["RememberedRulings"]

_LATE_MS = 60_000  # A change may be committed this long after its stamp, or come from a machine whose clock is behind.
_PATIENCE_SECONDS = 1


class RememberedRulings(StandingRulings):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._latest_ms = 0
        self._recent: dict[tuple[str, int], str] = {}
        self._fetcher = ThreadPoolExecutor(1, "rulings")
        self._queueing = threading.Lock()
        self._next: Future[None] | None = None
        self._queued_at = 0.0
        self._fetch()

    def refresh(self) -> None:
        """Fetch what any process has changed. While the database is down or slow, the rulings at hand are used."""
        with self._queueing:  # Calls that come together share the next query.
            if self._next is None or self._next.running() or self._next.done():
                self._next, self._queued_at = self._fetcher.submit(self._try_fetch), time.monotonic()
            fetched, until = self._next, self._queued_at + _PATIENCE_SECONDS
        wait([fetched], max(until - time.monotonic(), 0))

    def _try_fetch(self) -> None:
        try:
            self._fetch()
        except Exception as error:
            logs.setback(error)

    def _fetch(self) -> None:
        """A round's rulings are stored and replaced as one, so an undo arrives as a shorter list."""
        recent = {}
        for code, number, made_ms, body in self._store.rulings_since(self._latest_ms - _LATE_MS):
            if self._recent.get((code, number)) != body:
                made = (StandingRuling(r["a"], r["b"], r["match"], r["question"]) for r in json.loads(body))
                self.replace((code, number), made)
            recent[code, number], self._latest_ms = body, max(self._latest_ms, made_ms)
        self._recent = recent
