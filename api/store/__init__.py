"""Where games are kept: SQLite or PostgreSQL, shared by any number of processes."""

from overens.api.store.store import ConflictError, Receipt, Revision, Snapshot, Store

__all__ = ["ConflictError", "Receipt", "Revision", "Snapshot", "Store"]
