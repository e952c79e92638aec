import asyncio
import sqlite3
from contextlib import closing

import pytest

from pushluck.storage.sqlite import SqliteStore
from pushluck.storage.store import Append, Conflict, StoreError


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path / "new folder" / "tables.db")
    yield store
    await store.close()


async def test_entries_are_read_back_in_order_from_any_position(store):
    for position, body in enumerate([b"a", b"b", b"c"]):
        await store.append(Append("T", position, 0, body))
    await store.append(Append("U", 0, 0, b"other"))
    assert await store.read("T") == [b"a", b"b", b"c"]
    assert await store.read("T", 2) == [b"c"]
    assert await store.read("V") == []


async def test_a_taken_position_fails_alone_and_not_its_whole_commit(store):
    appends = [Append("T", 0, 0, b"first"), Append("T", 0, 0, b"late"), Append("U", 0, 0, b"u")]
    results = await asyncio.gather(*map(store.append, appends), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), Conflict, type(None)]
    assert await store.read("T") + await store.read("U") == [b"first", b"u"]


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "notes.db")) as connection:
        connection.execute("CREATE TABLE notes (text)")
    before = (tmp_path / "notes.db").read_bytes()
    with pytest.raises(StoreError, match="another program"):
        SqliteStore(tmp_path / "notes.db")
    assert (tmp_path / "notes.db").read_bytes() == before
