"""Waiting for the server and the keyboard at once, on any platform."""

import io
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from msgspec import Struct

from pushluck.terminal.screen import MAX_LINE


class Typed(Struct, frozen=True):
    """A line from the keyboard. It is empty at the end of input."""

    line: str


class Heard(Struct, frozen=True):
    """A message on the socket that `call` stands for. None means that the link dropped."""

    call: object
    text: str | None


class Inbox:
    """Lines are read only when they are wanted, so that piped answers wait for their questions."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[Typed | Heard] = SimpleQueue()
        self._reading = False

    def put(self, heard: Heard) -> None:
        """Add a message, from any thread."""
        self._queue.put(heard)

    def want_line(self) -> None:
        """Have the next line delivered when it comes."""
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._read_line, daemon=True).start()

    def get(self) -> Typed | Heard | None:
        """Whatever comes in the next moment. Windows lets no Ctrl-C into an endless wait."""
        try:
            item = self._queue.get(timeout=0.25)
        except Empty:
            return None
        self._reading &= not isinstance(item, Typed)
        return item

    def _read_line(self) -> None:
        # Unbuffered, because Python cannot exit while a thread holds the buffer's lock.
        line = ""
        with suppress(OSError):
            if sys.stdin and isinstance(buffer := sys.stdin.buffer, io.BufferedReader):
                line = buffer.raw.readline(MAX_LINE).decode(sys.stdin.encoding, "replace")
        self._queue.put(Typed(line))
