"""What can happen in Pig. All of it is public."""

from enum import StrEnum

from pushluck.engine.events import Event


class TurnEnd(StrEnum):
    """How a turn ended. It has a name of its own because any number can be a real score."""

    HELD = "held"
    LOST = "lost"
    WON = "won"


class Rolled(Event, frozen=True):
    """The die came up `face`."""

    seat: int
    face: int


class TurnEnded(Event, frozen=True):
    """A turn is over. `points` were banked or lost in it, which leaves the seat on `score`."""

    seat: int
    how: TurnEnd
    rolls: tuple[int, ...]
    points: int
    score: int
