"""A table in memory, with those who are connected to it."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Concatenate, Final, ParamSpec

from msgspec.structs import replace

from pushluck.engine.errors import PushluckError
from pushluck.engine.events import Event
from pushluck.protocol import Error, Message, TableInfo
from pushluck.server.live.cluster import Cluster
from pushluck.server.live.connection import Connection
from pushluck.server.live.duties import Duties, Duty, may_bring_duties
from pushluck.server.live.wire import Snapshot
from pushluck.storage.store import Append, Conflict, Gone, Keys, News, Store, StoreError, Summary
from pushluck.tables import absence, guards, log
from pushluck.tables.entries import Acted, Ended, Rematched
from pushluck.tables.table import Change, Refusal, Status, Table

RETRY_SECONDS: Final = 1.0
BACKUP_SECONDS: Final = 1.0
"""How long a duty is left to the server that comes first. It only saves work: the log decides."""
_NOBODY: Final[Keys] = frozenset()
_CLOSED: Final = Error("not_found", "This table has closed. Open a new one to play again.")

_P = ParamSpec("_P")
logger = logging.getLogger(__name__)


async def store_change(store: Store, change: Change) -> None:
    """Make a change durable. Raises `Conflict`, `Gone`, or a `Refusal` if writing fails."""
    entry, table = change.entry, change.table
    in_play = isinstance(entry, Acted) and table.status is Status.PLAYING
    summary = None if in_play else Summary(table.game.name, table.status.value)
    try:
        await store.append(
            Append(table.code, table.seq - 1, entry.at, log.encode_entry(entry), summary)
        )
    except StoreError as error:
        raise Refusal(
            "not_stored",
            f"The server could not save that ({error}), so it did not count. "
            "The host should check the server's disk or database; then try again.",
        ) from error


class Room:
    """Takes commands one at a time: apply, store durably, and only then tell anyone.

    In a cluster each server has a room of its own for the table, and any of them may be behind.
    """

    def __init__(
        self, table: Table, store: Store, duties: Duties, cluster: Cluster | None = None
    ) -> None:
        self.table = table
        self.connections: set[Connection] = set()
        self.last_used = time.monotonic()
        self._store = store
        self._cluster = cluster
        self._elsewhere = _NOBODY
        self._others_first = self._covering = False
        self._farewell = _CLOSED
        self._warned: set[Connection] = set()
        self._turnstile = asyncio.Lock()
        self._snapshot: Snapshot | None = None
        self._duties = duties
        self._timers: dict[Duty, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def info(self) -> TableInfo:
        """The table's public side."""
        return self._as_it_stands().info

    async def submit(
        self,
        command: Callable[Concatenate[Table, float, _P], Change | None],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> None:
        """Run one of the commands in `tables`. If this raises, nothing changed."""
        async with self._turnstile:
            # A change from a stale table loses its position. Any other answer needs a second look.
            doubtful = self._cluster is not None
            while True:
                table = self.table
                try:
                    change = command(table, time.time(), *args, **kwargs)
                    if change and not isinstance(change.entry, Ended | Rematched):
                        guards.require_room_in_log(table)
                except PushluckError:
                    if not doubtful:
                        raise
                    change = None
                if change is None and not doubtful:
                    return
                if change and await self._commit(change, named=args):
                    return
                await self._catch_up()
                doubtful = False

    async def refresh(self) -> None:
        """Take in all that other servers have stored by now."""
        if self._cluster is not None:
            await self._cluster.refresh(self)

    def hear(self, start: int, news: News) -> None:
        """Take in the news that follows the first `start` entries."""
        if self.table.status is Status.CLOSED:
            return
        self._others_first = news.others_first
        if news.connected != self._elsewhere:
            seats_differ = (news.connected ^ self._elsewhere) != {None}
            self._elsewhere = news.connected
            if seats_differ:
                self._tell_everyone()
        if news.bodies is None:
            self._close()
        else:
            try:
                self._read_on(news.bodies[self.table.seq - start :])
            except Refusal as unreadable:
                self._close(Error(unreadable.code, str(unreadable)))

    async def enter(self, connection: Connection, key: str | None) -> None:
        """Let a client in, as the holder of `key` or as a spectator."""
        guards.require_open(self.table)
        if key is not None:
            guards.require_seat(self.table, key)
        # A full disk must not lock anyone out: they can still see the game, and why it waits.
        with suppress(Refusal, StoreError):
            if not (self.connections or self._elsewhere):
                await self.submit(absence.reset_clocks)
            if key is not None:
                await self.submit(absence.come_back, key)
        guards.require_open(self.table)  # Those writes may have found it pruned.
        self.connections.add(connection)
        self.identify(connection, key)

    def identify(self, connection: Connection, key: str | None) -> None:
        """Set whom a connection speaks for."""
        before, connection.key = connection.key, key
        self._announce()
        if before is None and key is None:
            # Nobody else can tell that a spectator came.
            connection.update(self._render, ())
            self._schedule()
        else:
            self._tell_everyone()

    def exit(self, connection: Connection) -> None:
        """Forget a client that has gone."""
        self.connections.discard(connection)
        self._warned.discard(connection)
        self._announce()
        self.last_used = time.monotonic()
        if connection.key is None:
            self._schedule()
        else:
            self._tell_everyone()

    async def _commit(self, change: Change, named: tuple[object, ...]) -> bool:
        """Store a change and tell of it, unless its position is taken."""
        try:
            await store_change(self._store, change)
        except Conflict:
            self._covering = False
            return False
        except Gone:
            self._close()
            raise guards.not_found(self.table.code) from None
        except Refusal as refusal:
            self._warn_host(refusal.__cause__, named)
            raise
        self._warned.clear()
        # News of the change may have come before the store's own answer.
        if change.table.seq > self.table.seq:
            self._adopt(change)
        return True

    def _announce(self) -> None:
        if self._cluster is not None:
            keys = frozenset(connection.key for connection in self.connections)
            self._cluster.peers.announce(self.table.code, keys)

    def _warn_host(self, cause: BaseException | None, named: tuple[object, ...]) -> None:
        """Tell the host, once, that someone else's change could not be stored."""
        host = self.table.host
        key = None if host is None else self.table.members[host].key
        if key is None or key in named:  # A command names its sender, who gets the refusal itself.
            return
        message = (
            f"The server could not save a move ({cause}), so the table is waiting. "
            "Check the server's disk or database; play goes on once it can write."
        )
        for connection in self.connections - self._warned:
            if connection.key == key:
                self._warned.add(connection)
                connection.reply(Error("not_stored", message))

    def _close(self, why: Error = _CLOSED) -> None:
        """The log has been pruned, or cannot be followed any further."""
        self._farewell = why
        self.table = replace(self.table, status=Status.CLOSED)
        self._tell_everyone()

    async def _catch_up(self) -> None:
        if self._cluster is None:
            self._read_on(await self._store.read(self.table.code, self.table.seq))
        else:
            await self._cluster.refresh(self)
        guards.require_open(self.table)

    def _read_on(self, bodies: list[bytes]) -> None:
        for change in log.load(self.table.code, bodies, self.table):
            self._adopt(change)

    def _adopt(self, change: Change) -> None:
        if change.table.status is not self.table.status:
            logger.info(
                "Table %s (%s): %s", change.table.code, change.table.game.name, change.table.status
            )
        before, self.table = self.table, change.table
        self._send_state(change.events)
        if self._timers or may_bring_duties(before, self.table):
            self._schedule()

    def _tell_everyone(self) -> None:
        """Of a change that is not in the log."""
        self._send_state(())
        self._schedule()

    def _send_state(self, events: tuple[Event, ...]) -> None:
        self._snapshot = None
        closed = self.table.status is Status.CLOSED
        for connection in self.connections:
            connection.update(self._render, events)
            if closed:
                connection.close()

    def _render(self, key: str | None, events: Iterable[Event]) -> Message:
        if self.table.status is Status.CLOSED:
            return self._farewell
        return self._as_it_stands().state(key, events, time.time())

    def _as_it_stands(self) -> Snapshot:
        if self._snapshot is None:
            self._snapshot = Snapshot(self.table, self._connected())
        return self._snapshot

    def _connected(self) -> set[str | None]:
        here = {connection.key for connection in self.connections}
        return here | self._elsewhere if self._elsewhere else here

    def _schedule(self, at_least: float = 0.0) -> None:
        """Keep one timer for each duty that the table has now, and none for any other."""
        due = dict(self._duties.due(self.table, self._connected())) if self.connections else {}
        for duty in self._timers.keys() - due.keys():
            self._timers.pop(duty).cancel()
        for duty in due.keys() - self._timers.keys():
            delay = max(due[duty], at_least)
            if self._others_first and not self._covering:
                delay += BACKUP_SECONDS
            self._timers[duty] = asyncio.get_running_loop().call_later(delay, self._begin, duty)

    def _begin(self, duty: Duty) -> None:
        task = asyncio.create_task(self._perform(duty))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _perform(self, duty: Duty) -> None:
        # Before the turnstile, so that the table plays on while a bot thinks.
        thought = await self._duties.think(self.table, duty)

        def if_still_due(table: Table, now: float) -> Change | None:
            # While it waited its turn, the host may have come back or the last watcher gone.
            due = duty in self._timers
            self._covering = due  # A server that left this one undone is not waited for again.
            return self._duties.perform(table, now, duty, thought) if due else None

        with suppress(Refusal, StoreError):
            await self.submit(if_still_due)
        if timer := self._timers.pop(duty, None):  # Still due, so the store must have failed.
            timer.cancel()
            self._schedule(at_least=RETRY_SECONDS)
