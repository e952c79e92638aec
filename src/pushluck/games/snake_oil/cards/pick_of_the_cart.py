"""The fortune card Pick of the Cart."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.offers import Fortune, gain, gain_any, take
from pushluck.games.snake_oil.rewards import Reward
from pushluck.games.snake_oil.state import State, assign


class PickOfTheCart(Card):
    """§13.3: an instant card."""

    id = "pick-of-the-cart"
    name = "Pick of the Cart"
    instant = True
    rubies = Reward(rubies=3)
    text = f"Choose one: a black 1, any tile of value 2, or {rubies}."

    def on_reveal(self, state: State, me: int) -> State:
        """The rubies are always there to take."""
        deals = (gain("black-1"), *gain_any(2), take("rubies", self.rubies))
        return assign(
            state, me, Fortune(self.id, "Take your pick from the cart.", deals, optional=False)
        )
