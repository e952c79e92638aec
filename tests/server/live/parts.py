"""Rooms with no server around them."""

import asyncio

from pushluck.server.live.duties import Duties
from pushluck.server.live.room import Room
from pushluck.server.live.rooms import Rooms
from pushluck.server.thinking.bot_seats import BotSeats
from pushluck.server.thinking.own_bots import OwnBots
from pushluck.server.thinking.workers import Workers
from tests.server.clients import PATIENCE

NO_OWN_BOTS = OwnBots([], PATIENCE)


def make_duties(bot_delay=0):
    return Duties(bot_delay, BotSeats(Workers(), NO_OWN_BOTS))


def make_room(table, store, bot_delay=0):
    return Room(table, store, make_duties(bot_delay), cluster=None)


def make_rooms(store):
    return Rooms(store, 0, NO_OWN_BOTS)


class Listener:
    """Stands where a connection would."""

    key = None

    def __init__(self):
        self.told = asyncio.Queue()

    def update(self, render, events):
        self.told.put_nowait(render(self.key, events))

    def close(self):
        pass

    async def next(self):
        return await asyncio.wait_for(self.told.get(), PATIENCE)
