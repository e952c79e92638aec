"""The SQL that reads, extends and deletes one table's log."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from pushluck.storage.database import is_corruption, transaction
from pushluck.storage.store import Append, Conflict, Damaged, Gone, unbroken

_MOST_AT_ONCE: Final = 240  # An old SQLite takes 999 values in a statement.


def read_entries(connection: sqlite3.Connection, code: str, start: int = 0) -> list[bytes]:
    """A table's entries from position `start` on. Raises `Damaged` if any is missing."""
    # A tool that edits or copies the file may turn a body into text, which is no loss.
    query = """SELECT position, CAST(body AS BLOB) FROM entries
        WHERE code = ? AND position >= ? ORDER BY position"""
    try:
        return unbroken(code, start, connection.execute(query, (code, start)))
    except sqlite3.Error as error:
        if is_corruption(error):
            raise Damaged(code, "its part of the file cannot be read") from error
        raise


def insert_entries(
    connection: sqlite3.Connection, batch: Sequence[Append]
) -> list[Conflict | Gone | None]:
    """Commit those entries that fit their logs, and give the reason for each that does not."""
    if len(batch) <= _MOST_AT_ONCE and not any([entry.summary for entry in batch]):  # noqa: C419
        # After each statement this thread must win the interpreter back from the event loop, so
        # plain moves take just one. If any does not fit, it fails whole: a lost log gives NULL.
        insert = f"""INSERT INTO entries SELECT
            (SELECT code FROM entries WHERE code = column1 AND position = column2 - 1),
            column2, column3, column4 FROM (VALUES {", ".join(["(?, ?, ?, ?)"] * len(batch))})"""
        values = [value for e in batch for value in (e.code, e.position, e.at, e.body)]
        with suppress(sqlite3.IntegrityError):
            connection.execute(insert, values)
            return [None] * len(batch)
    with transaction(connection):
        return [_insert_entry(connection, entry) for entry in batch]


def _insert_entry(connection: sqlite3.Connection, entry: Append) -> Conflict | Gone | None:
    """Add an entry within a transaction, or give the reason why it does not fit the log."""
    insert = """INSERT INTO entries SELECT :code, :position, :at, :body WHERE :position = 0
        OR EXISTS (SELECT 1 FROM entries WHERE code = :code AND position = :position - 1)"""
    row = {"code": entry.code, "position": entry.position, "at": entry.at, "body": entry.body}
    try:
        if not connection.execute(insert, row).rowcount:
            return Gone()
    except sqlite3.IntegrityError:
        return Conflict()
    if entry.summary is not None:
        summary = entry.code, entry.summary.game, entry.summary.status
        connection.execute("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", summary)
    return None


def delete_log(connection: sqlite3.Connection, code: str, length: int) -> bool:
    """Delete a table within a transaction, unless its log has grown past `length` entries."""
    if _has_entry(connection, code, length):
        return False
    connection.execute("DELETE FROM tables WHERE code = ?", (code,))
    return connection.execute("DELETE FROM entries WHERE code = ?", (code,)).rowcount > 0


def _has_entry(connection: sqlite3.Connection, code: str, position: int) -> bool:
    query = "SELECT 1 FROM entries WHERE code = ? AND position = ?"
    return connection.execute(query, (code, position)).fetchone() is not None
