"""The default store: one SQLite file, written on a thread of its own."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from pushluck.storage.batches import Batches
from pushluck.storage.database import connect, transaction
from pushluck.storage.lock import claim
from pushluck.storage.logs import delete_log, insert_entries, read_entries
from pushluck.storage.outages import Outages
from pushluck.storage.store import Append, StoreError

_T = TypeVar("_T")


class SqliteStore:
    """Entries that arrive while one commit is syncing share the next, whatever their table."""

    peers = None  # The lock keeps other servers out.

    def __init__(self, path: Path) -> None:
        self._lock = claim(path)
        try:
            self._connection = connect(path)
        except StoreError:
            self._lock.close()
            raise
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._commits = Batches(self._commit)
        self._outages = Outages("the disk")

    async def append(self, entry: Append) -> None:
        """Return once the entry is on disk. Raises `Conflict`, `Gone` or `StoreError`."""
        if misfit := await self._commits.ask(entry):
            raise misfit

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        """A table's entries from position `start` on."""
        return await self._run(lambda: read_entries(self._connection, code, start))

    async def untouched(self, statuses: Collection[str], since: float) -> list[str]:
        """The tables in those statuses with no entry after `since`."""
        query = f"""SELECT code FROM tables WHERE status IN ({", ".join("?" * len(statuses))})
            AND (SELECT max(at) FROM entries WHERE entries.code = tables.code) <= ?"""
        return await self._run(
            lambda: [code for (code,) in self._connection.execute(query, (*statuses, since))]
        )

    async def delete(self, code: str, length: int) -> bool:
        """Delete a table, unless its log has grown past `length` entries."""

        def write() -> bool:
            with transaction(self._connection):
                return delete_log(self._connection, code, length)

        return await self._run(write)

    async def check(self) -> None:
        """Make a real write, since a full disk still reads well."""
        write = (
            "INSERT INTO health VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET checks = checks + 1"
        )
        await self._run(lambda: self._connection.execute(write).close())

    async def close(self) -> None:
        """Finish the writes under way, and let go of the file."""
        await self._commits.finish()
        await self._run(self._connection.close)
        self._thread.shutdown()
        self._lock.close()

    async def _run(self, work: Callable[[], _T]) -> _T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def _commit(self, batch: list[Append]) -> Sequence[Exception | None]:
        try:
            misfits = await self._run(lambda: insert_entries(self._connection, batch))
        except StoreError as error:
            self._outages.failed(error)
            raise
        if None in misfits:
            self._outages.stored()
        return misfits
