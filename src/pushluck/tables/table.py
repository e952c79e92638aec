"""A table, and what can be read off it."""

from enum import StrEnum

from msgspec import Struct

from pushluck.bots import default_bot
from pushluck.engine.errors import PushluckError
from pushluck.engine.events import Event
from pushluck.engine.fold import Position
from pushluck.engine.game import AnyGame
from pushluck.engine.prompts import Prompt
from pushluck.tables.entries import Entry, Member, Setup


class Refusal(PushluckError):
    """A command was turned down, and nothing changed. `code` tells programs why."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Status(StrEnum):
    """Where a table is in its life: SoloLobby, Lobby and FullLobby are the state diagram's."""

    SOLO_LOBBY = "solo_lobby"
    LOBBY = "lobby"
    FULL_LOBBY = "full_lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


LOBBIES = (Status.SOLO_LOBBY, Status.LOBBY, Status.FULL_LOBBY)


class Clock(Struct, frozen=True):
    """When the time for one prompt runs out."""

    prompt: str
    deadline: float


class Table(Struct, frozen=True, gc=False):
    """One game and the people at it, after `seq` entries."""

    code: str
    seq: int
    game: AnyGame
    setup: Setup
    secret: str
    members: tuple[Member, ...]
    status: Status
    position: Position | None = None
    clocks: tuple[Clock | None, ...] = ()
    """By seat. Empty when there is no timer."""
    next: str | None = None

    @property
    def host(self) -> int | None:
        """The person seated longest (§1.1), passing over any who are absent."""
        people = [(m.left, m.away, seat) for seat, m in enumerate(self.members) if m.key]
        return min(people)[2] if people else None

    def seat_of(self, key: str | None) -> int | None:
        """The seat that a token's hash opens."""
        if key is not None:
            for seat, member in enumerate(self.members):
                if member.key == key:
                    return seat
        return None

    def bot_at(self, seat: int) -> str | None:
        """The bot that plays a seat just now, for good or as a stand-in."""
        member = self.members[seat]
        return default_bot(self.game.name) if member.stand_in else member.bot

    def prompt(self, seat: int) -> Prompt | None:
        """The seat's open prompt."""
        if self.status is not Status.PLAYING or self.position is None:
            return None
        return self.game.prompt(self.position.state, seat)

    def deadline(self, seat: int) -> float | None:
        """When a stand-in takes over the seat's open prompt."""
        clock = self.clocks[seat] if self.clocks else None
        return None if clock is None else clock.deadline


class Change(Struct, frozen=True):
    """An accepted command: the entry to store, and then the table and events to tell of."""

    entry: Entry
    table: Table
    events: tuple[Event, ...] = ()
