import asyncio

import pytest

from pushluck.server.live.duties import Duties
from pushluck.server.live.room import Room, store_change
from pushluck.server.thinking.workers import Workers
from pushluck.storage.sqlite import SqliteStore
from pushluck.tables import lobby, log
from tests.tables.seating import opened


class Listener:
    key = None

    def __init__(self):
        self.told = []

    def update(self, render, events):
        self.told.append(render(self.key, events).seq)


class HeldStore(SqliteStore):
    """A real store whose writes wait for the test."""

    def __init__(self, path):
        super().__init__(path)
        self.asked, self.allowed = asyncio.Event(), asyncio.Event()

    async def append(self, entry):
        self.asked.set()
        await self.allowed.wait()
        await super().append(entry)


@pytest.fixture
async def store(tmp_path):
    store = HeldStore(tmp_path / "tables.db")
    store.allowed.set()
    await store_change(store, opened())
    yield store
    await store.close()


async def test_nobody_hears_of_a_change_before_it_is_stored(store):
    room, listener = Room(opened().table, store, Duties(0, Workers())), Listener()
    await room.enter(listener, None)
    store.allowed.clear()
    store.asked.clear()
    joining = asyncio.create_task(room.submit(lobby.join, "Bo", "bo"))
    await store.asked.wait()
    assert (listener.told, len(room.info.seats)) == ([1], 1)
    store.allowed.set()
    await joining
    assert (listener.told, len(await store.read(room.table.code))) == ([1, 2], 2)


async def test_a_room_that_loses_a_position_catches_up_and_tries_again(store):
    first, second = (Room(opened().table, store, Duties(0, Workers())) for _ in range(2))
    await first.submit(lobby.join, "Bo", "bo")
    await second.submit(lobby.join, "Cy", "cy")
    *_, last = log.load(second.table.code, await store.read(second.table.code))
    assert [member.name for member in second.table.members] == ["Ann", "Bo", "Cy"]
    assert last.table == second.table
