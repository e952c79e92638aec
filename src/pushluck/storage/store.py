"""What the server needs from a store."""

from typing import Protocol

from msgspec import Struct

from pushluck.engine.errors import PushluckError


class StoreError(PushluckError):
    """The store could not do it. A failed append may be tried again."""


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
        """Return once the entry is durable. Raises `Conflict` or `StoreError`."""

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        """A table's entries from position `start` on."""

    async def check(self) -> None:
        """Raise `StoreError` unless a write would succeed now."""

    async def close(self) -> None:
        """Finish the writes under way, and let go of the database."""
