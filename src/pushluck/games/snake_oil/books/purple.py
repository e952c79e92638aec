"""The purple books. They act after the brew."""

from pushluck.games.snake_oil.moments import Book
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.seat import count_colour
from pushluck.games.snake_oil.state import State


class Purple1(Book):
    """§6.2: a prize by the number of purples."""

    colour = "purple"
    prices = (9,)
    tiers = (Reward(points=1), Reward(points=1, rubies=1), Reward(points=2, droplet=1))
    text = f"After the brew, one purple pays {tiers[0]}; two, {tiers[1]}; more, {tiers[2]}."

    def tile_action(self, state: State, me: int) -> State:
        """Only the highest tier reached is paid."""
        reached = self.tiers[: count_colour(state.seats[me].pot, "purple")]
        return grant(state, me, "purple", reached[-1]) if reached else state
