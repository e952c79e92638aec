"""The default store: one SQLite file, written on a thread of its own."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, TypeVar

from pushluck.storage.database import connect, transaction
from pushluck.storage.lock import claim
from pushluck.storage.logs import delete_log, insert_entry, read_entries
from pushluck.storage.store import Append, StoreError

QUIET_SECONDS: Final = 60.0

_T = TypeVar("_T")
logger = logging.getLogger(__name__)


class SqliteStore:
    """Entries that arrive while one commit is syncing share the next, whatever their table."""

    def __init__(self, path: Path) -> None:
        self._lock = claim(path)
        try:
            self._connection = connect(path)
        except StoreError:
            self._lock.close()
            raise
        self._failing = False
        self._quiet_until = 0.0
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def append(self, entry: Append) -> None:
        """Return once the entry is on disk. Raises `Conflict`, `Gone` or `StoreError`."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await stored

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
        if self._committer is not None:
            await self._committer
        await self._run(self._connection.close)
        self._thread.shutdown()
        self._lock.close()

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
                return [insert_entry(self._connection, entry) for entry, _ in batch]

        try:
            failures = await self._run(write)
        except StoreError as error:
            self._log_failure(error)
            return [StoreError(str(error)) for _ in batch]
        if self._failing and None in failures:
            self._failing = False
            logger.info("Moves are being stored again.")
        return failures

    def _log_failure(self, error: StoreError) -> None:
        # Bots and players keep trying, and a full disk has no room for a line about each attempt.
        if time.monotonic() >= self._quiet_until:
            self._quiet_until, self._failing = time.monotonic() + QUIET_SECONDS, True
            logger.error("Moves cannot be stored (%s). Check the disk; play waits for it.", error)
