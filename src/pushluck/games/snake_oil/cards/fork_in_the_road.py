"""The fortune card Fork in the Road."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.offers import Fortune, gain, take
from pushluck.games.snake_oil.rewards import Reward
from pushluck.games.snake_oil.state import State, assign


class ForkInTheRoad(Card):
    """§13.3: an instant card."""

    id = "fork-in-the-road"
    name = "Fork in the Road"
    instant = True
    steps = Reward(droplet=2)
    text = f"Choose one: {steps}, or a purple 1."

    def on_reveal(self, state: State, me: int) -> State:
        """Before purple is unlocked there is no choice to make."""
        deals = (take("steps", self.steps), gain("purple-1"))
        return assign(state, me, Fortune(self.id, "Which way?", deals, optional=False))
