"""The fortune card On the Brink."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.seat import BUST_LIMIT
from pushluck.games.snake_oil.state import State


class OnTheBrink(Card):
    """§13.4: it lasts the round."""

    id = "on-the-brink"
    name = "On the Brink"
    prize = Reward(droplet=1)
    prizes_exact_total = True
    text = f"Whoever ends the brew with whites that add up to exactly {BUST_LIMIT} gets {prize}."

    def before_tile_actions(self, state: State, me: int) -> State:
        """The total is the same whatever the limit."""
        on_the_brink = state.seats[me].white == BUST_LIMIT
        return grant(state, me, self.id, self.prize) if on_the_brink else state
