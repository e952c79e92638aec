"""The way from a request to its table, past the limit on guessing codes."""

from aiohttp import web
from msgspec import Struct

from pushluck.server import tokens
from pushluck.server.limits import Limits
from pushluck.server.live.room import Room
from pushluck.server.live.rooms import Rooms
from pushluck.server.routes.perimeter import address_of
from pushluck.server.settings import Settings


class Gate(Struct, frozen=True):
    """What the HTTP routes and the sockets share."""

    rooms: Rooms
    limits: Limits
    settings: Settings

    async def room(self, request: web.Request) -> Room:
        """The room that a request's path names."""
        code = tokens.tidy_code(request.match_info["code"])
        with self.limits.guessing(address_of(request), code):
            return await self.rooms.find(code)
