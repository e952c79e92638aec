"""The default store: one SQLite file, written on a thread of its own."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from pushluck.storage.database import connect, transaction
from pushluck.storage.store import Append, Conflict, StoreError

_T = TypeVar("_T")


class SqliteStore:
    """Entries that arrive while one commit is syncing share the next, whatever their table."""

    def __init__(self, path: Path) -> None:
        self._connection = connect(path)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def append(self, entry: Append) -> None:
        """Return once the entry is on disk. Raises `Conflict` or `StoreError`."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await stored

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        """A table's entries from position `start` on."""
        return await self._run(lambda: read_entries(self._connection, code, start))

    async def check(self) -> None:
        """Make a real write, since a full disk still reads well."""
        write = (
            "INSERT INTO health VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET checks = checks + 1"
        )
        await self._run(lambda: self._connection.execute(write).close())

    async def close(self) -> None:
        """Finish the writes under way, and let go of the file."""
        if self._committer is not None:
            await self._committer
        await self._run(self._connection.close)
        self._thread.shutdown()

    async def _run(self, work: Callable[[], _T]) -> _T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            for (_, stored), failure in zip(batch, await self._commit(batch), strict=True):
                if stored.cancelled():
                    continue
                if failure is None:
                    stored.set_result(None)
                else:
                    stored.set_exception(failure)

    async def _commit(
        self, batch: list[tuple[Append, asyncio.Future[None]]]
    ) -> list[Exception | None]:
        def write() -> list[Exception | None]:
            with transaction(self._connection):
                return [self._insert(entry) for entry, _ in batch]

        try:
            return await self._run(write)
        except StoreError as error:
            return [StoreError(str(error)) for _ in batch]

    def _insert(self, entry: Append) -> Conflict | None:
        row = entry.code, entry.position, entry.at, entry.body
        try:
            self._connection.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", row)
        except sqlite3.IntegrityError:
            return Conflict()
        if entry.summary is not None:
            summary = entry.code, entry.summary.game, entry.summary.status
            self._connection.execute("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", summary)
        return None


def read_entries(connection: sqlite3.Connection, code: str, start: int = 0) -> list[bytes]:
    """A table's entries from position `start` on."""
    query = "SELECT body FROM entries WHERE code = ? AND position >= ? ORDER BY position"
    return [body for (body,) in connection.execute(query, (code, start))]
