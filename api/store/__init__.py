"""Where games are kept: SQLite or PostgreSQL, shared by any number of processes."""

from overens.api.store.store import Store
from overens.api.store.writes import Lease, Outcome, Receipt, Revision, Snapshot, Write

__all__ = ["Lease", "Outcome", "Receipt", "Revision", "Snapshot", "Store", "Write"]
