"""The fortune card Underdog."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.showing import tied_for_least
from pushluck.games.snake_oil.state import State


class Underdog(Card):
    """§13.3: an instant card."""

    id = "underdog"
    name = "Underdog"
    instant = True
    prize = Reward(tiles=("green-1",))
    text = f"Whoever has fewest points gets {prize}."

    def reveal(self, state: State) -> State:
        """All who tie get it."""
        for me in tied_for_least(state, lambda seat: seat.score):
            state = grant(state, me, self.id, self.prize)
        return state
