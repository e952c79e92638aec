"""The fortune card Free Roll."""

from pushluck.games.snake_oil.evaluation import BonusDie
from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.state import State, assign


class FreeRoll(Card):
    """§13.3: an instant card."""

    id = "free-roll"
    name = "Free Roll"
    instant = True
    text = "Everyone rolls the bonus die."

    def on_reveal(self, state: State, me: int) -> State:
        """One roll each."""
        return assign(state, me, BonusDie())
