"""The games in a database file, for the commands that list, export and prune them."""

import sqlite3
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Final

import msgspec
from msgspec import Struct

from pushluck.engine.record import Record
from pushluck.storage.database import is_corruption, transaction
from pushluck.storage.logs import delete_log, read_entries
from pushluck.storage.store import Damaged, StoreError
from pushluck.tables import history, log
from pushluck.tables.entries import Entry, Started
from pushluck.tables.table import LOBBIES, Refusal, Status

UNREADABLE: Final = "unreadable"
_DELETED_AT_ONCE: Final = 50  # Few enough that a running server hardly waits for its turn.
_STARTED: Final = (Status.PLAYING, Status.FINISHED)

_decode_entry = msgspec.json.Decoder(Entry).decode


class StoredGame(Struct, frozen=True):
    """One line of the catalog. An unreadable game has little but its code and its `problem`."""

    code: str
    game: str | None = None
    status: str = UNREADABLE
    players: tuple[str, ...] = ()
    updated: datetime | None = None
    entries: int = 0
    problem: str | None = None


class Catalog:
    """Reads each game apart from the rest, so that one's damage hides no other."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.partial = False
        """Whether damage to the file may have kept some games out of `games`."""

    def games(self, *, replay: bool = False) -> list[StoredGame]:
        """Every game, oldest first. Only with `replay` are moves checked against the rules."""
        summaries: dict[str, str | None] = {}
        for source in (self._codes_with_logs(), self._summaries()):
            try:
                for code, status in source:
                    summaries[code] = status
            except sqlite3.Error as error:
                if not is_corruption(error):
                    raise
                self.partial = True
        found = [self._describe(code, status, replay) for code, status in summaries.items()]
        return sorted(found, key=lambda game: game.updated or datetime.max.replace(tzinfo=UTC))

    def replayed(self, game: StoredGame) -> StoredGame:
        """The same game, with every move checked."""
        return self._describe(game.code, game.status, replay=True)

    def record(self, code: str) -> Record:
        """The record of a game that is over."""
        if not (bodies := read_entries(self._connection, code)):
            raise StoreError(f"There is no stored game {code}. See `pushluck games list`.")
        return history.game_record(code, bodies)

    def delete(self, games: Sequence[StoredGame]) -> int:
        """Delete those games that have not changed since they were read, and count them."""
        deleted = 0
        for start in range(0, len(games), _DELETED_AT_ONCE):
            with transaction(self._connection):
                for game in games[start : start + _DELETED_AT_ONCE]:
                    deleted += delete_log(self._connection, game.code, game.entries)
        return deleted

    def _summaries(self) -> Iterator[tuple[str, str | None]]:
        yield from self._connection.execute("SELECT code, status FROM tables NOT INDEXED")

    def _codes_with_logs(self) -> Iterator[tuple[str, None]]:
        code, following = "", "SELECT min(code) FROM entries WHERE code > ?"
        while code := self._connection.execute(following, (code,)).fetchone()[0]:
            yield code, None

    def _describe(self, code: str, status: str | None, replay: bool) -> StoredGame:
        try:
            if not (bodies := read_entries(self._connection, code)):
                raise Damaged(code, "its entries are missing")
            skimmed = None if replay or status not in _STARTED else _skim(code, str(status), bodies)
            game = skimmed or _replay(code, bodies)
            if status == Status.FINISHED and game.status in (*LOBBIES, Status.PLAYING):
                raise Damaged(code, "its last entries are missing")
        except (Damaged, Refusal) as error:
            return StoredGame(code, problem=str(error))
        return game


def _skim(code: str, status: str, bodies: list[bytes]) -> StoredGame | None:
    """Parse every entry but fold only up to the start, which fixes the game and its players."""
    try:
        entries = list(map(_decode_entry, bodies))
    except (msgspec.MsgspecError, ValueError):
        return None  # A replay says what is wrong.
    for position, entry in enumerate(entries):
        if isinstance(entry, Started):
            start = _replay(code, bodies[: position + 1])
            updated = _moment(code, entries[-1].at)
            return StoredGame(code, start.game, status, start.players, updated, len(bodies))
    return None


def _replay(code: str, bodies: list[bytes]) -> StoredGame:
    *_, last = log.load(code, bodies)
    table, updated = last.table, _moment(code, last.entry.at)
    players = tuple(member.name for member in table.members)
    return StoredGame(code, table.game.name, table.status.value, players, updated, table.seq)


def _moment(code: str, at: float) -> datetime:
    try:
        return datetime.fromtimestamp(int(at), UTC)
    except (OverflowError, OSError, ValueError):
        raise Damaged(code, "an entry has an impossible date") from None
