"""The SQLite file: opening it, and keeping its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from pushluck.storage.store import StoreError

APPLICATION_ID: Final = int.from_bytes(b"PLUK")

MIGRATIONS: Final = (
    (
        """CREATE TABLE entries (
            code TEXT NOT NULL, position INTEGER NOT NULL, at REAL NOT NULL, body BLOB NOT NULL,
            PRIMARY KEY (code, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY, game TEXT NOT NULL, status TEXT NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX tables_by_status ON tables (status)",
        "CREATE TABLE health (id INTEGER PRIMARY KEY, checks INTEGER NOT NULL)",
    ),
)
"""The statements that take the schema from each version to the next. Only ever append to this."""


def connect(path: Path) -> sqlite3.Connection:
    """Open the database, creating or upgrading it as needed."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the secrets of games in play.
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise cannot_open(path, error) from None
    try:
        _migrate(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        # FULL syncs every commit, so that an acknowledged move outlives a power cut.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync does not reach the disk.
    except (sqlite3.Error, StoreError) as error:
        connection.close()
        raise error if isinstance(error, StoreError) else cannot_open(path, error) from None
    return connection


def cannot_open(path: Path, error: Exception) -> StoreError:
    """The error for a database that cannot be used at all."""
    cause = error.strerror if isinstance(error, OSError) else error
    return StoreError(f"Cannot use the database {path}: {cause}. Choose another file with --db.")


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """Commit all that the block writes, or none of it."""
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    if _version(connection, path) == len(MIGRATIONS):
        return
    with transaction(connection):
        for statements in MIGRATIONS[_version(connection, path) :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(connection: sqlite3.Connection, path: Path) -> int:
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    if owner != APPLICATION_ID:
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{path} is another program's database. Choose another with --db.")
        return 0
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} has schema version {version}, and this pushluck knows up to "
            f"{len(MIGRATIONS)}. Upgrade pushluck, or choose another file with --db."
        )
    return version
