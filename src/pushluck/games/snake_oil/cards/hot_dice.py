"""The fortune card Hot Dice."""

from pushluck.games.snake_oil.evaluation import BonusDie
from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.state import State, assign


class HotDice(Card):
    """§13.4: it lasts the round."""

    id = "hot-dice"
    name = "Hot Dice"
    text = "Whoever wins the bonus die rolls it twice."

    def on_bonus_die(self, state: State, me: int) -> State:
        """Both rolls pay."""
        return assign(state, me, BonusDie())
