"""The WebSocket route: each message from a client becomes a command to its room."""

from typing import Final, assert_never

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from pushluck import protocol
from pushluck.engine.errors import PushluckError
from pushluck.server import addresses, tokens
from pushluck.server.connection import Connection
from pushluck.server.failures import as_refusal, parse
from pushluck.server.room import Room
from pushluck.server.rooms import Rooms
from pushluck.server.settings import Settings
from pushluck.tables import absence, lobby, play
from pushluck.tables.table import Refusal

HEARTBEAT_SECONDS: Final = 20.0

_MESSAGE: Final = msgspec.json.Decoder(protocol.ClientMessage)


class Sockets:
    """Accepts sockets, and closes them when the server stops."""

    def __init__(self, rooms: Rooms, settings: Settings) -> None:
        self._rooms = rooms
        self._settings = settings
        self._open: set[web.WebSocketResponse] = set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        """Talk to one client until it goes."""
        # Messages are small, and a compressor would cost more memory than the rest of a socket.
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, compress=False)
        await socket.prepare(request)
        session = _Session(self._rooms, self._settings, request, Connection(socket))
        self._open.add(socket)
        try:
            async for frame in socket:
                if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    await session.receive(frame.data)
        finally:
            self._open.discard(socket)
            session.end()
        return socket

    async def close_all(self, _app: web.Application) -> None:
        """Tell every client that the server is going, so that they start to reconnect."""
        for socket in list(self._open):
            await socket.close(code=WSCloseCode.GOING_AWAY, drain=False)


class _Session:
    """The receiving side of one socket."""

    def __init__(
        self, rooms: Rooms, settings: Settings, request: web.Request, connection: Connection
    ) -> None:
        self._rooms = rooms
        self._settings = settings
        self._request = request
        self._connection = connection
        self._room: Room | None = None

    async def receive(self, data: str | bytes) -> None:
        try:
            message = parse(_MESSAGE, data)
            if isinstance(message, protocol.Hello):
                await self._greet(message.token)
            elif self._room is None:
                raise Refusal("bad_message", "Send hello first.")
            else:
                await self._obey(self._room, message)
        except PushluckError as error:
            refusal = as_refusal(error)
            self._connection.reply(protocol.Error(refusal.code, str(refusal)))
            if refusal.code == "not_found":
                self._connection.close()

    def end(self) -> None:
        if self._room is not None:
            self._room.exit(self._connection)

    async def _greet(self, token: str | None) -> None:
        room = self._room or await self._rooms.find(self._request.match_info["code"])
        await room.enter(self._connection, None if token is None else tokens.key_of(token))
        self._room = room

    async def _obey(self, room: Room, message: protocol.Command) -> None:
        key = self._connection.key
        match message:
            case protocol.Act():
                await room.submit(play.act, key, str(message.prompt), message.action)
            case protocol.Ping():
                self._connection.reply(protocol.Pong())
            case protocol.Resume():
                await room.submit(absence.come_back, key)
            case protocol.Leave():
                await room.submit(lobby.leave, key)
                room.identify(self._connection, None)
            case protocol.Start():
                await room.submit(play.start, key)
            case protocol.End():
                await room.submit(play.end, key)
            case protocol.AddBot():
                await room.submit(lobby.add_bot, key, message.bot)
            case protocol.Remove():
                await room.submit(lobby.remove, key, message.name)
            case protocol.Configure():
                await room.submit(lobby.configure, key, **msgspec.structs.asdict(message))
            case protocol.StandIn():
                await room.submit(absence.call_stand_in, key, message.seat)
            case protocol.HandOver():
                await self._hand_over(room, message.seat)
            case protocol.Rematch():
                await self._rooms.rematch(room, key)
            case _:
                assert_never(message)

    async def _hand_over(self, room: Room, seat: int) -> None:
        claim = tokens.new_claim()
        await room.submit(absence.issue_claim, self._connection.key, seat, tokens.key_of(claim))
        # Browsers keep what follows the # to themselves, so no proxy can log the claim.
        path = f"t/{room.table.code}#claim={claim}"
        links = addresses.links(self._settings, self._request.url.origin(), path)
        self._connection.reply(protocol.Claim(seat, claim, links))
