"""The fortune card Rat Bounty."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.offers import Deal, Fortune, gain_any
from pushluck.games.snake_oil.rewards import Reward, amount
from pushluck.games.snake_oil.round_start import tails_of
from pushluck.games.snake_oil.state import State, assign


class RatBounty(Card):
    """§13.3: an instant card."""

    id = "rat-bounty"
    name = "Rat Bounty"
    instant = True
    text = "Choose one: any tile of value 4, or a point for each rat tail that you have."

    def on_reveal(self, state: State, me: int) -> State:
        """Tails are measured now, before anyone's choice changes the scores."""
        tails = tails_of(state, me)
        deals = (
            *gain_any(4),
            Deal("take:points", Reward(points=tails), f"Take {amount(tails, 'point')}"),
        )
        return assign(
            state,
            me,
            Fortune(self.id, "A big tile, or a bounty on your tails?", deals, optional=False),
        )
