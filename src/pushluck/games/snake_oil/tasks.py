"""The two things that a seat can be waiting on: its player, or chance.

Every view shows the tasks that are waiting, so a task's fields are plain data and hold no secret.
"""

from collections.abc import Mapping
from functools import lru_cache
from sys import intern
from typing import ClassVar, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from pushluck.engine.chance import Chance
from pushluck.engine.prompts import Detail
from pushluck.games.snake_oil.rewards import Reward
from pushluck.games.snake_oil.seat import SeatState
from pushluck.games.snake_oil.state import State


class OilDetail(Detail, frozen=True):
    """The amounts behind an action. Those that do not apply are left out on the wire."""

    tile: str | None = None
    space: int | None = None
    """Where the tile would land, the droplet would move, or the pot would score."""
    points: int | None = None
    coins: int | None = None
    """Coins to shop with, or a tile's price."""
    rubies: int | None = None
    busts: bool = False
    shielded: bool = False
    """A bust by this action would keep both points and coins."""
    odds: tuple[int, int] | None = None
    """Tiles that would bust the next draw, and tiles in the bag."""
    then: tuple[str, ...] | None = None
    """In the shop, the purchases that could still follow this one."""
    source: str | None = None
    """The card or colour that asks."""
    reward: Reward | None = None


class _Task(Struct, frozen=True, tag=True, gc=False):
    goes_last: ClassVar[bool] = False
    """Whether it waits for all that other seats can settle without their players."""


class Question(_Task, frozen=True):
    """A decision. It is skipped when it has no legal answer."""

    kind: ClassVar[str]
    seat_state: ClassVar[SeatState]
    """How a seat that is asked this is shown."""
    always_asked: ClassVar[bool] = True
    gambles: ClassVar[Mapping[str, "Gamble"]] = {}
    """The answers that do nothing but take a chance, after which the question is put again."""

    def actions(self, state: State, me: int) -> tuple[str, ...]:
        """The legal answers."""
        raise NotImplementedError

    def answer(self, state: State, me: int, action: str) -> State:
        """Apply a legal answer. The question is already off the agenda."""
        raise NotImplementedError

    def ask(self, state: State, me: int) -> str:
        """The question in words."""
        raise NotImplementedError

    def detail(self, state: State, me: int, action: str) -> OilDetail:
        """The label and amounts of a legal answer."""
        raise NotImplementedError

    def blocked(self, state: State, me: int) -> dict[str, str]:
        """The answers that are not legal just now, each with the reason."""
        return {}


class ExtraQuestion(Question, frozen=True):
    """A decision that an option adds. With only one legal answer it settles itself (§11.2)."""

    seat_state = SeatState.CHOOSING
    always_asked = False


class Gamble(_Task, frozen=True):
    """A random step."""

    seat_state: ClassVar[None] = None
    """This tells it from a question, since `isinstance` is several times slower on a struct."""

    def chance(self, state: State, me: int) -> Chance:
        """The odds."""
        raise NotImplementedError

    def resolve(self, state: State, me: int, outcome: str) -> State:
        """Apply the outcome. The gamble is already off the agenda."""
        raise NotImplementedError


Task: TypeAlias = Question | Gamble
"""An item on a seat's agenda."""


class Handful(Gamble, frozen=True):
    """Look at `size` random tiles of a bag that is not empty, or at all if it has fewer."""

    kind: ClassVar[str]
    goes_last = True  # §9.3
    size: int
    tiles: tuple[str, ...] = ()

    def chance(self, state: State, me: int) -> Chance:
        """One more tile, from those not yet in hand."""
        bag = state.seats[me].bag
        for tile in self.tiles:
            bag = bag.minus(tile)
        return Chance(self.kind, me, bag)

    def resolve(self, state: State, me: int, outcome: str) -> State:
        """Add the tile to the hand, and go on until the hand is full."""
        tiles = (*self.tiles, outcome)
        if self.size > len(tiles) < sum(state.seats[me].bag.values()):
            more = replace(self, tiles=tiles)
            return replace(state, chance=more.chance(state, me), gamble=(me, more))
        return self.look(state, me, tiles)

    def look(self, state: State, me: int, tiles: tuple[str, ...]) -> State:
        """Act on the whole handful. Its tiles are still counted in the bag."""
        raise NotImplementedError


@lru_cache(maxsize=1024)
def argument(action: str) -> str:
    """The `blue-4` of `buy:blue-4`, interned as all tiles are."""
    return intern(action.partition(":")[2])
