"""The sending side of one socket. A slow reader holds up nobody but itself."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import Final

import msgspec
from aiohttp import WSMsgType, web

from pushluck.engine.events import Event
from pushluck.protocol import Message

MAX_UNSENT_EVENTS: Final = 256
MAX_UNSENT_REPLIES: Final = 64

_encode = msgspec.json.Encoder().encode


class Connection:
    """Sends replies in order, and of all the states that it is owed only the latest."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.key: str | None = None
        self._socket = socket
        self._replies: deque[Message] = deque(maxlen=MAX_UNSENT_REPLIES)
        self._events: deque[Event] = deque(maxlen=MAX_UNSENT_EVENTS)
        self._render: Callable[[str | None, Iterable[Event]], Message] | None = None
        self._closing = False
        self._sender: asyncio.Task[None] | None = None

    def reply(self, message: Message) -> None:
        """Send a message that is for this client alone."""
        self._replies.append(message)
        self._wake()

    def update(
        self, render: Callable[[str | None, Iterable[Event]], Message], events: Iterable[Event]
    ) -> None:
        """Send the state, which `render` builds only when the socket is ready for it."""
        self._render = render
        self._events.extend(events)
        self._wake()

    def close(self) -> None:
        """Close the socket once what is owed has been sent."""
        self._closing = True
        self._wake()

    def _wake(self) -> None:
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        try:
            while message := self._next_message():
                await self._socket.send_frame(_encode(message), WSMsgType.TEXT)
            if self._closing:
                await self._socket.close()
        except ConnectionError:
            pass  # The reading side sees the same loss, and tidies up.

    def _next_message(self) -> Message | None:
        if self._render is not None:
            state, self._render = self._render(self.key, self._events), None
            self._events.clear()
            return state
        return self._replies.popleft() if self._replies else None
