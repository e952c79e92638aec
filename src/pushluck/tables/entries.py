"""The entries of a table's log. They are stored for good, so fields are only ever added."""

from typing import Any, TypeAlias

from msgspec import Struct

from pushluck.engine.events import snake_case


class Member(Struct, frozen=True, omit_defaults=True):
    """Who has a seat: a person, known by the hash of their token, or a bot."""

    name: str
    key: str | None = None
    bot: str | None = None
    away: bool = False
    """Gone for long enough to pass on the host's role."""
    stand_in: bool = False
    left: bool = False
    claim: str | None = None
    """The hash of the claim that would move this seat to another device."""


class Setup(Struct, frozen=True):
    """What the host has chosen."""

    game: str
    options: dict[str, Any]
    timer: int = 0
    pace: str = "normal"
    coach: bool = False


class _Entry(Struct, frozen=True, tag=snake_case):
    at: float


class Created(_Entry, frozen=True):
    """The first entry. A rematch starts with several members."""

    setup: Setup
    secret: str
    members: tuple[Member, ...]


class Joined(_Entry, frozen=True):
    """A person or a bot took the next seat."""

    member: Member


class Left(_Entry, frozen=True):
    """A player left or was removed. Only in the lobby does that free the seat."""

    seat: int


class Configured(_Entry, frozen=True):
    """The host changed the set-up."""

    setup: Setup


class Started(_Entry, frozen=True):
    """The game began, under this revision of its rules."""

    revision: int
    outcomes: tuple[str, ...]


class Acted(_Entry, frozen=True):
    """A seat answered its prompt, and chance did what followed from it."""

    seat: int
    action: str
    outcomes: tuple[str, ...]
    by_bot: bool


class WentAway(_Entry, frozen=True):
    """A person is absent. With `stand_in`, a bot plays for them."""

    seat: int
    stand_in: bool


class Returned(_Entry, frozen=True):
    """A person is back."""

    seat: int


class ClaimIssued(_Entry, frozen=True):
    """The host offered a seat to another device."""

    seat: int
    claim: str


class Claimed(_Entry, frozen=True):
    """A seat has a new token."""

    seat: int
    key: str


class ClocksReset(_Entry, frozen=True):
    """Play goes on after a pause, and everyone has their full time again."""


class Ended(_Entry, frozen=True):
    """The host ended the game early."""


class Rematched(_Entry, frozen=True):
    """The players moved on to another table."""

    code: str


Entry: TypeAlias = (
    Created
    | Joined
    | Left
    | Configured
    | Started
    | Acted
    | WentAway
    | Returned
    | ClaimIssued
    | Claimed
    | ClocksReset
    | Ended
    | Rematched
)
