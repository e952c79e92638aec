"""The fortune card Cash or Cure."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.offers import Deal, Fortune, take
from pushluck.games.snake_oil.rewards import Reward
from pushluck.games.snake_oil.state import State, assign


class CashOrCure(Card):
    """§13.3: an instant card."""

    id = "cash-or-cure"
    name = "Cash or Cure"
    instant = True
    cash = Reward(points=4)
    cure = Deal("remove:white-1", Reward(gives=("white-1",)), "Remove white 1")
    text = f"Choose one: {cash}, or be rid of a white 1 for good."

    def on_reveal(self, state: State, me: int) -> State:
        """The points count toward this round's rat tails."""
        deals = (take("points", self.cash), self.cure)
        return assign(
            state, me, Fortune(self.id, "Points now, or a safer bag?", deals, optional=False)
        )
