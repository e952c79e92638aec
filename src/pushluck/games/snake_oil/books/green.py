"""The green books. They act after the brew."""

from pushluck.games.snake_oil.moments import Book
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.seat import count_colour
from pushluck.games.snake_oil.state import State


class Green1(Book):
    """§6.2: rubies for finishing on green."""

    colour = "green"
    prices = (4, 8, 14)
    text = "After the brew, take a ruby for each green among your last two tiles."

    def tile_action(self, state: State, me: int) -> State:
        """It is the last two tiles that count, not the last two spaces."""
        greens = count_colour(state.seats[me].pot[-2:], "green")
        return grant(state, me, "green", Reward(rubies=greens)) if greens else state
