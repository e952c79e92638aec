"""The public side of a player (§10.3). Views share these objects, so no secret belongs here."""

from enum import StrEnum
from functools import cache
from typing import Final, TypeAlias

from msgspec import Struct

from pushluck.engine.counts import Counts
from pushluck.games.snake_oil.events import Gained
from pushluck.games.snake_oil.tiles import COLOUR, STARTING_BAG, WHITES
from pushluck.games.snake_oil.track import LAST_TILE_SPACE, SCORING_OFFSET, TRACK, Space

BUST_LIMIT: Final = 7
STARTING_RUBIES: Final = 1


class SeatState(StrEnum):
    """Where a player is within the phase. The first seven are the state diagram's."""

    DRAW = "Draw"
    BLUE_TILE_DRAW = "BlueTileDraw"
    STAND = "Stand"
    BUST = "Bust"
    BUSTED_CHOICE = "BustedChoice"
    BUY_DECISION = "BuyDecision"
    DECIDE_SPEND_RUBIES = "DecideSpendRubies"
    CHOOSING = "Choosing"
    SEALED = "Sealed"
    DONE = "Done"


class PotTile(Struct, frozen=True, gc=False):
    """A tile, and the space on which it lies."""

    tile: str
    space: int


Pot: TypeAlias = tuple[PotTile, ...]


class Seat(Struct, frozen=True, gc=False):
    """All that everyone may know about one player."""

    score: int = 0
    rubies: int = STARTING_RUBIES
    droplet: int = 0
    flask: bool = True
    bag: Counts = STARTING_BAG
    """Peeked tiles stay counted here, or subtraction would give them away (§10.6)."""
    tube: int = 0
    reserve: tuple[str, ...] = ()

    # The rest starts afresh each round.
    state: SeatState = SeatState.DONE
    tails: int = 0
    start: int = 0
    pot: Pot = ()
    position: int = 0
    white: int = 0
    limit: int = BUST_LIMIT
    latest: str | None = None
    """The tile placed most recently, for as long as it can still be taken back (§5.4)."""
    placements: int = 0
    carried: int = 0
    """How many of the reserve's tiles are from earlier rounds."""
    peeking: int = 0
    shown: tuple[str, ...] = ()
    card_used: bool = False
    stood: bool = False
    bust: bool = False
    shielded: bool = False
    choice: str | None = None
    """`score` or `buy`, once a bust player's choice is revealed."""
    coins: int = 0
    bought: tuple[str, ...] = ()
    gains: tuple[Gained, ...] = ()

    @property
    def scoring_space(self) -> int:
        """One past the last tile, bust or not (§3.2)."""
        return self.position + SCORING_OFFSET

    @property
    def payout(self) -> Space:
        """What the scoring space pays."""
        return TRACK[self.position + SCORING_OFFSET]

    @property
    def penalised(self) -> bool:
        """Whether a bust costs the player their points or their coins (§6.4, §12.3)."""
        return self.bust and not self.shielded

    @property
    def can_draw(self) -> bool:
        """Whether there is a tile to draw and room to place it (§5.9)."""
        return self.position < LAST_TILE_SPACE and len(self.bag) > 0

    @property
    def finished_brewing(self) -> bool:
        """Whether the player has stood or bust this round."""
        return self.stood or self.bust

    @property
    def tiles(self) -> Counts:
        """All that the player owns: bag, pot and reserve."""
        return self.bag.plus_all([*[placed.tile for placed in self.pot], *self.reserve])


def count_colour(pot: Pot, colour: str) -> int:
    """How many tiles of a colour lie in a pot."""
    count = 0
    for placed in pot:
        if COLOUR[placed.tile] == colour:
            count += 1
    return count


def bust_odds(seat: Seat) -> tuple[int, int]:
    """How many tiles in the bag would bust the pot, and how many there are in all."""
    bag, busting = seat.bag, 0
    for tile in _whites_over(seat.limit - seat.white):
        busting += bag[tile]
    return busting, sum(bag.values())


@cache
def _whites_over(value: int) -> tuple[str, ...]:
    return tuple(tile for tile in WHITES if WHITES[tile] > value)
