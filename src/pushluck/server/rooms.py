"""All of a server's tables. They load on first use, and leave memory when idle."""

import asyncio
import itertools
import logging
import time
from typing import Final

from pushluck.server import tokens
from pushluck.server.room import Room, store_change
from pushluck.storage.store import Conflict, Store
from pushluck.tables import guards, lobby, log
from pushluck.tables.entries import Created
from pushluck.tables.table import Refusal, Status, Table

IDLE_SECONDS: Final = 60.0

logger = logging.getLogger(__name__)


class Rooms:
    """Finds, opens and forgets rooms."""

    def __init__(self, store: Store, bot_delay: float) -> None:
        self.store = store
        self._bot_delay = bot_delay
        self._loaded: dict[str, Room] = {}

    async def find(self, typed_code: str) -> Room:
        """The room of an open table. Raises a `Refusal` if there is none."""
        code = tokens.tidy_code(typed_code)
        room = self._loaded.get(code) or await self._load(code)
        if room is None:
            raise guards.not_found(code)
        guards.require_open(room.table)
        room.last_used = time.monotonic()
        return room

    async def create(self, entry: Created, key: str, seed: str) -> Room:
        """Open a table at which `key` is seated. The same `seed` again finds the same table."""
        for attempt in itertools.count():
            change = log.create(tokens.code_for(seed, attempt), entry)
            try:
                await store_change(self.store, change)
            except Conflict:
                code = change.table.code
                room = self._loaded.get(code) or await self._load(code)
                if room and room.table.seat_of(key) is not None:
                    return room
            else:
                logger.info("Table %s (%s): opened", change.table.code, entry.setup.game)
                return self._keep(change.table)
        raise AssertionError("There is always another attempt.")

    async def rematch(self, room: Room, key: str | None) -> None:
        """Open the table's rematch, and send everyone on to it."""
        entry = lobby.rematch_entry(room.table, time.time(), key, tokens.new_secret())
        if key is not None and room.table.next is None:
            following = await self.create(entry, key, seed=f"{room.table.code}/{key}")
            await room.submit(lobby.point_to_rematch, following.table.code)

    def forget_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Let go of the rooms that nobody has used lately. Their logs stay in the store."""
        cutoff = time.monotonic() - idle_seconds
        self._loaded = {
            code: room
            for code, room in self._loaded.items()
            if room.connections or room.last_used > cutoff
        }

    async def _load(self, code: str) -> Room | None:
        table = None
        try:
            for change in log.load(code, await self.store.read(code)):
                table = change.table
                if table.seq % 100 == 0:
                    await asyncio.sleep(0)  # A long game must not hold up the other tables.
        except Refusal as refusal:
            logger.error("%s", refusal)
            raise
        return None if table is None or table.status is Status.CLOSED else self._keep(table)

    def _keep(self, table: Table) -> Room:
        # Two requests may load a table at once, and must end up in the same room.
        return self._loaded.setdefault(table.code, Room(table, self.store, self._bot_delay))
