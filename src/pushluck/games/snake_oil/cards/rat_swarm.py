"""The fortune card Rat Swarm."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.round_start import set_tails
from pushluck.games.snake_oil.state import State


class RatSwarm(Card):
    """§13.3: an instant card."""

    id = "rat-swarm"
    name = "Rat Swarm"
    instant = True
    text = "Rat tails count double this round."

    def after_tails(self, state: State, me: int) -> State:
        """The start space still has its end."""
        return set_tails(state, me, 2 * state.seats[me].tails)
