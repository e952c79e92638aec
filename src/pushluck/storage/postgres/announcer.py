"""Telling the other servers who is connected here, and which tables have news.

Hints go out after a commit and never in it. So a full queue of notifications cannot fail a move,
and commits do not line up behind the one lock that PostgreSQL has for all who notify.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec

from pushluck.storage.postgres.address import Connection
from pushluck.storage.postgres.link import RECONNECT_SECONDS, Failed, Link
from pushluck.storage.store import Keys

CHANNEL: Final = "pushluck"
RENEW_SECONDS: Final = 2.0
EXPIRY_SECONDS: Final = 8.0
CODES_IN_A_HINT: Final = 500  # A notification must stay under 8,000 bytes.

_RENEW: Final = "UPDATE pushluck.servers SET expires = now() + %s * interval '1 s' WHERE id = %s"
_ENROL: Final = "INSERT INTO pushluck.servers VALUES (%s, now()) ON CONFLICT DO NOTHING"
_FORGET_THE_DEAD: Final = "DELETE FROM pushluck.servers WHERE expires < now() - interval '10 min'"
_ANNOUNCE: Final = """
    WITH told AS (SELECT * FROM json_to_recordset(%(told)s::json) AS told (code text, keys text[])),
    emptied AS (
        DELETE FROM pushluck.presence
        WHERE server = %(me)s AND code IN (SELECT code FROM told WHERE keys = '{}')
    )
    INSERT INTO pushluck.presence SELECT code, %(me)s, keys FROM told WHERE keys <> '{}'
    ON CONFLICT (code, server) DO UPDATE SET keys = excluded.keys"""

logger = logging.getLogger(__name__)


class Announcer:
    """All that a server announces expires together, so one small write keeps it all alive."""

    def __init__(self, link: Link, server: str) -> None:
        self._link, self._server = link, server
        self._present: dict[str, Keys] = {}
        self._unannounced: set[str] = set()
        self._unhinted: set[str] = set()
        self._renew_at = 0.0
        self._hints_fail = False
        self._wake = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def hint(self, code: str) -> None:
        """Let the others know that a table has news. The hint may get lost."""
        self._unhinted.add(code)
        self._wake.set()
        self._task = self._task or asyncio.create_task(self._keep_telling())

    def announce(self, code: str, keys: Keys) -> None:
        """Say who is connected to a table here."""
        if keys != self._present.get(code, frozenset()):
            if keys:
                self._present[code] = keys
            else:
                del self._present[code]
            self._unannounced.add(code)
            self.hint(code)

    async def close(self) -> None:
        """Take it all back, so that nobody has to wait for it to expire."""
        try:
            if self._task is not None:
                self._task.cancel()
                await asyncio.wait([self._task])
                leave = "DELETE FROM pushluck.servers WHERE id = %s"
                await self._link.run(lambda connection: connection.execute(leave, (self._server,)))
        finally:
            await self._link.close()

    async def _keep_telling(self) -> None:
        while True:
            self._wake.clear()
            try:
                await self._renew_if_due()
                await self._announce_changes()
            except Failed:
                self._renew_at = 0.0
                await asyncio.sleep(RECONNECT_SECONDS)
                continue
            await self._send_hints()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._renew_at - time.monotonic()):
                    await self._wake.wait()

    async def _renew_if_due(self) -> None:
        if time.monotonic() >= self._renew_at:
            self._renew_at = time.monotonic() + RENEW_SECONDS
            if not await self._link.run(self._renew):  # New, or cut off until it was forgotten.
                self._unannounced.update(self._present)
                await self._link.run(self._enrol)

    async def _announce_changes(self) -> None:
        codes, self._unannounced = self._unannounced, set()
        if codes:
            told = [{"code": code, "keys": self._present.get(code, ())} for code in codes]
            values = {"me": self._server, "told": msgspec.json.encode(told).decode()}
            try:
                await self._link.run(lambda connection: connection.execute(_ANNOUNCE, values))
            except Failed:
                self._unannounced |= codes
                raise

    async def _send_hints(self) -> None:
        # A hint that came before its announcement would have the others look too soon.
        codes = list(self._unhinted - self._unannounced)
        self._unhinted &= self._unannounced
        if codes:
            try:
                await self._link.run(partial(self._notify, codes))
            except Failed as error:
                if not self._hints_fail:
                    logger.warning("Other servers will hear of moves late (%s).", error.cause)
                self._hints_fail = True
            else:
                self._hints_fail = False

    def _renew(self, connection: Connection) -> bool:
        return connection.execute(_RENEW, (EXPIRY_SECONDS, self._server)).rowcount > 0

    def _enrol(self, connection: Connection) -> None:
        connection.execute(_FORGET_THE_DEAD)
        connection.execute(_ENROL, (self._server,))
        self._renew(connection)

    def _notify(self, codes: list[str], connection: Connection) -> None:
        for start in range(0, len(codes), CODES_IN_A_HINT):
            hint = " ".join([self._server, *codes[start : start + CODES_IN_A_HINT]])
            connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, hint))
