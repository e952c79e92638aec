"""The fortune card Poor Box."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.showing import tied_for_least
from pushluck.games.snake_oil.state import State


class PoorBox(Card):
    """§13.3: an instant card."""

    id = "poor-box"
    name = "Poor Box"
    instant = True
    prize = Reward(rubies=1)
    text = f"Whoever has fewest rubies takes {prize}."

    def reveal(self, state: State) -> State:
        """All who tie get it."""
        for me in tied_for_least(state, lambda seat: seat.rubies):
            state = grant(state, me, self.id, self.prize)
        return state
