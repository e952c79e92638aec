"""The fortune card Gem Prize."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.state import State


class GemPrize(Card):
    """§13.4: it lasts the round."""

    id = "gem-prize"
    name = "Gem Prize"
    prize = Reward(points=2)
    text = f"Ending on a ruby space also pays {prize}."

    def on_ruby_space(self, state: State, me: int) -> State:
        """Whatever a bust player then chooses."""
        return grant(state, me, self.id, self.prize)
