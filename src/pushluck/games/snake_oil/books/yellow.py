"""The yellow books."""

from pushluck.games.snake_oil.moments import Book
from pushluck.games.snake_oil.placing import return_white
from pushluck.games.snake_oil.state import State
from pushluck.games.snake_oil.tiles import WHITES


class Yellow1(Book):
    """§5.7: defuse the white just before it."""

    colour = "yellow"
    prices = (8, 12, 18)
    text = "If the tile just before it is white, that white goes back in your bag."

    def on_placed(self, state: State, me: int, tile: str) -> State:
        """The yellow stays where it landed."""
        pot = state.seats[me].pot
        if len(pot) < 2 or pot[-2].tile not in WHITES:
            return state
        return return_white(state, me, -2, "yellow")
