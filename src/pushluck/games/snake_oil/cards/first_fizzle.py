"""The fortune card First Fizzle."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.offers import TakeBack
from pushluck.games.snake_oil.state import State, assign, update
from pushluck.games.snake_oil.tiles import WHITES


class Fizzle(TakeBack, frozen=True):
    """Take back the white just placed."""

    kind = "fizzle"
    source = "first-fizzle"
    index = -1


class FirstFizzle(Card):
    """§13.4: it lasts the round."""

    id = "first-fizzle"
    name = "First Fizzle"
    text = "You may put your first white of the round back in your bag, without using the flask."

    def after_placement(self, state: State, me: int, tile: str) -> State:
        """The first white only, whatever is done with it."""
        if tile not in WHITES or state.seats[me].card_used:
            return state
        return assign(update(state, me, card_used=True), me, Fizzle())
