"""The blue books. They act when placed."""

from pushluck.games.snake_oil.moments import Book
from pushluck.games.snake_oil.peeking import Peek
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.seat import Pot
from pushluck.games.snake_oil.state import State, assign
from pushluck.games.snake_oil.tiles import COLOUR, VALUE
from pushluck.games.snake_oil.track import TRACK


class Blue1(Book):
    """§5.5: the peek."""

    colour = "blue"
    prices = (5, 10, 19)
    text = "Peek at as many tiles from your bag as its value. Place one of them, or none."

    def on_placed(self, state: State, me: int, tile: str) -> State:
        """No peek opens if the bag is empty or the pot is full."""
        return assign(state, me, Peek(VALUE[tile])) if state.seats[me].can_draw else state


class Blue2(Book):
    """§12.3: the shield."""

    colour = "blue"
    prices = (5, 10, 19)
    text = (
        "It shields as many tiles after it as its value. "
        "If one of those busts you, you still get both points and coins."
    )

    def shields(self, pot: Pot) -> bool:
        """Shields overlap, and do not add up."""
        return any(
            COLOUR[placed.tile] == "blue" and VALUE[placed.tile] >= distance
            for distance, placed in enumerate(reversed(pot), start=1)
        )


class Blue3(Book):
    """§12.3: a ruby for landing on one."""

    colour = "blue"
    prices = (4, 8, 14)
    text = "If it lands on a ruby space, take a ruby at once."

    def on_placed(self, state: State, me: int, tile: str) -> State:
        """It is the tile's own space that counts, not the scoring space."""
        return grant(state, me, "blue", Reward(rubies=1)) if _on_ruby(state, me) else state


class Blue4(Book):
    """§12.3: points for landing on a ruby."""

    colour = "blue"
    prices = (5, 10, 20)
    text = "If it lands on a ruby space, score its value in points at once."

    def on_placed(self, state: State, me: int, tile: str) -> State:
        """The points are kept even if the pot busts later."""
        reward = Reward(points=VALUE[tile])
        return grant(state, me, "blue", reward) if _on_ruby(state, me) else state


def _on_ruby(state: State, me: int) -> bool:
    return TRACK[state.seats[me].position].ruby
