"""The SQL that reads, extends and deletes tables' logs."""

from collections.abc import Sequence
from enum import StrEnum

from pushluck.storage.postgres.address import Connection
from pushluck.storage.store import Append, unbroken


class Outcome(StrEnum):
    """What came of appending one entry."""

    STORED = "stored"
    SAME = "same"
    """The position already held this very entry."""
    TAKEN = "taken"
    GONE = "gone"


def read_entries(connection: Connection, code: str, start: int = 0) -> list[bytes]:
    """A table's entries from position `start` on. Raises `Damaged` if any is missing."""
    query = """SELECT position, body FROM pushluck.entries
        WHERE code = %s AND position >= %s ORDER BY position"""
    return unbroken(code, start, connection.execute(query, (code, start), binary=True).fetchall())


def insert_entries(connection: Connection, entries: Sequence[Append]) -> list[Outcome]:
    """Add those entries that fit their logs, in one statement."""
    query = """SELECT pushluck.append(code, place, at, body, game, status)
        FROM unnest(%b::text[], %b::integer[], %b::float8[], %b::bytea[], %b::text[], %b::text[])
        AS batch (code, place, at, body, game, status)"""
    # Every server goes through the tables in the same order, so no two wait for each other.
    order = sorted(range(len(entries)), key=lambda index: entries[index].code)
    columns = [list(column) for column in zip(*(_row(entries[i]) for i in order), strict=True)]
    outcomes = sorted(zip(order, connection.execute(query, columns).fetchall(), strict=True))
    return [Outcome(outcome) for _, (outcome,) in outcomes]


def delete_log(connection: Connection, code: str, length: int) -> bool:
    """Delete a table, unless its log has grown past `length` entries."""
    [(deleted,)] = connection.execute("SELECT pushluck.delete(%s, %s::integer)", (code, length))
    return bool(deleted)


def _row(entry: Append) -> tuple[object, ...]:
    game, status = (entry.summary.game, entry.summary.status) if entry.summary else (None, None)
    return entry.code, entry.position, float(entry.at), entry.body, game, status
