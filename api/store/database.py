"""Opens a database and brings it up to this release's schema."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from overens.api.errors import DatabaseSetupError

__all__ = ["connect", "migrate"]

_EXPECTED = "Give the database as sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
_MIGRATION_LOCK = 0x6F766572
_BUSY_SECONDS = 10
_NOTICE_A_DEAD_LINK = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}
# A machine that vanishes in mid-transaction loses its locks, and nothing waits long for a lock meanwhile.
_TIME_OUTS = "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '2s'"
_ENCODINGS = ("UTF8", "SQL_ASCII")  # The second stores our UTF-8 as it comes.


def connect(address: str, *, create: bool = True) -> Engine:
    """A database from a newer release is refused and left untouched."""
    url = _parse(address)
    shown = url.database if url.drivername == "sqlite" else str(url.set(drivername="postgresql", query={}))
    try:
        engine = _sqlite(url, create) if url.drivername == "sqlite" else _postgresql(url)
        try:
            with engine.begin() as connection:
                if url.drivername != "sqlite":
                    _check_encoding(connection, str(shown))
                migrate(connection, str(shown))
            if url.drivername == "sqlite":
                _use_write_ahead_log(engine)
        except BaseException:
            engine.dispose()
            raise
    except (OSError, DBAPIError, sqlite3.Error) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]
        raise DatabaseSetupError(f"Cannot open the database {shown}: {cause}") from error
    return engine


def _parse(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise DatabaseSetupError(_EXPECTED) from None
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise DatabaseSetupError(_EXPECTED)
    return url


def _postgresql(url: URL) -> Engine:
    url = url.set(query={**_NOTICE_A_DEAD_LINK, **url.query, "client_encoding": "utf8"})
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_size=5, max_overflow=5)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(_TIME_OUTS)
        connection.commit()

    return engine


def _check_encoding(connection: Connection, shown: str) -> None:
    if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) not in _ENCODINGS:
        raise DatabaseSetupError(
            f"The database {shown} is encoded in {encoding}, which cannot hold every answer. "
            "Create one with `createdb --encoding=UTF8 --template=template0 NAME`."
        )


def _sqlite(url: URL, create: bool) -> Engine:
    path = Path(url.database or "").expanduser()
    if not create and not path.exists():
        raise DatabaseSetupError(f"There is no database at {path}. Name the server's with --database.")
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url.set(database=str(path)), hide_parameters=True, connect_args={"timeout": _BUSY_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    """SQLite does not wait its turn for this one change, so processes that start together must."""
    give_up = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
        except DBAPIError:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.05)


def migrate(connection: Connection, shown: str, target: str = "head") -> None:
    """Under a lock, since several processes may start at once."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise DatabaseSetupError(
            f"The database {shown} has schema {found}, from a newer release; this one knows up to {known[0]}. "
            "Upgrade overens, or name another database."
        )
    if found != known[0]:
        command.upgrade(config, target)
