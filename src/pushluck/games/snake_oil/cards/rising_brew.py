"""The fortune card Rising Brew."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.state import State


class RisingBrew(Card):
    """§13.3: an instant card."""

    id = "rising-brew"
    name = "Rising Brew"
    instant = True
    prize = Reward(droplet=1)
    text = f"Everyone gets {prize}."

    def on_reveal(self, state: State, me: int) -> State:
        """It comes before the start space is set, so it counts this round too."""
        return grant(state, me, self.id, self.prize)
