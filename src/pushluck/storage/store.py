"""What the server needs from a store."""

from collections.abc import Collection
from typing import Protocol

from msgspec import Struct

from pushluck.engine.errors import PushluckError


class StoreError(PushluckError):
    """The store could not do it. A failed append may be tried again."""


class Damaged(StoreError):
    """Part of one table's log is lost. Other tables may be whole."""

    def __init__(self, code: str, cause: str) -> None:
        super().__init__(
            f"Table {code} is damaged ({cause}). It is kept as it is: restore a backup to open it."
        )


class Gone(Exception):
    """The log has been deleted, so nothing can be added to it."""


class Conflict(Exception):
    """That position of the log is already taken: read on from there, and try again."""


class Summary(Struct, frozen=True):
    """What listing and pruning need to know of a table without folding its log."""

    game: str
    status: str


class Append(Struct, frozen=True):
    """An entry for one position of a table's log. `summary` is given when it may have changed."""

    code: str
    position: int
    at: float
    body: bytes
    summary: Summary | None = None


class Store(Protocol):
    """An append-only log for each table."""

    async def append(self, entry: Append) -> None:
        """Return once the entry is durable. Raises `Conflict`, `Gone` or `StoreError`."""

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        """A table's entries from position `start` on. Raises `Damaged` if any is missing."""

    async def untouched(self, statuses: Collection[str], since: float) -> list[str]:
        """The tables in those statuses with no entry after `since`. No others are looked at."""

    async def delete(self, code: str, length: int) -> bool:
        """Delete a table, unless its log has grown past `length` entries."""

    async def check(self) -> None:
        """Raise `StoreError` unless a write would succeed now."""

    async def close(self) -> None:
        """Finish the writes under way, and let go of the database."""
