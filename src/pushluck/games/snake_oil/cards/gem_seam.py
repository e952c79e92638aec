"""The fortune card Gem Seam."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.state import State


class GemSeam(Card):
    """§13.4: it lasts the round."""

    id = "gem-seam"
    name = "Gem Seam"
    prize = Reward(rubies=1)
    text = f"Ending on a ruby space pays {prize} more."

    def on_ruby_space(self, state: State, me: int) -> State:
        """Bust or not."""
        return grant(state, me, self.id, self.prize)
