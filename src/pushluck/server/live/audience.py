"""Who is at a table, and what they have been told."""

import time
from collections.abc import Iterable
from typing import Final

from pushluck.engine.events import Event
from pushluck.protocol import Error, Message
from pushluck.server.live.connection import Connection
from pushluck.server.live.wire import Briefings, Snapshot
from pushluck.storage.store import Keys
from pushluck.tables.table import Status, Table

_NOBODY: Final[Keys] = frozenset()
_CLOSED: Final = Error("not_found", "This table has closed. Open a new one to play again.")


class Audience:
    """One table's connections to this server, and the keys of those connected `elsewhere`."""

    def __init__(self, table: Table) -> None:
        self.connections: set[Connection] = set()
        self.elsewhere = _NOBODY
        self.farewell = _CLOSED
        self._table = table
        self._snapshot: Snapshot | None = None
        self._briefings: Briefings = {}
        self._warned: set[Connection] = set()
        self._warned_at = 0

    def connected(self) -> set[str | None]:
        """The keys of all who are at the table, on any server. None stands for spectators."""
        here = {connection.key for connection in self.connections}
        return here | self.elsewhere if self.elsewhere else here

    def snapshot(self) -> Snapshot:
        """The table as it was last shown."""
        if self._snapshot is None:
            self._snapshot = Snapshot(self._table, self.connected(), self._briefings)
        return self._snapshot

    def show(self, table: Table, events: tuple[Event, ...]) -> None:
        """Send everyone the table, or the farewell if it has closed."""
        self._table, self._snapshot = table, None
        closed = table.status is Status.CLOSED
        for connection in self.connections:
            connection.update(self._render, events)
            if closed:
                connection.close()

    def welcome(self, connection: Connection) -> None:
        """Send one newcomer what the others already have."""
        connection.update(self._render, ())

    def remove(self, connection: Connection) -> None:
        """Forget a client that has gone."""
        self.connections.discard(connection)
        self._warned.discard(connection)

    def warn_once(self, key: str, warning: Error) -> None:
        """Warn the holder of `key`, but not again until the table has changed."""
        if self._warned_at != self._table.seq:
            self._warned_at, self._warned = self._table.seq, set()
        for connection in self.connections - self._warned:
            if connection.key == key:
                self._warned.add(connection)
                connection.reply(warning)

    def _render(self, key: str | None, events: Iterable[Event]) -> Message:
        if self._table.status is Status.CLOSED:
            return self.farewell
        return self.snapshot().state(key, events, time.time())
