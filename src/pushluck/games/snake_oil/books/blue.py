"""The blue books. They act when placed."""

from pushluck.games.snake_oil.moments import Book
from pushluck.games.snake_oil.peeking import Peek
from pushluck.games.snake_oil.state import State, assign
from pushluck.games.snake_oil.tiles import VALUE


class Blue1(Book):
    """§5.5: the peek."""

    colour = "blue"
    prices = (5, 10, 19)
    text = "Peek at as many tiles from your bag as its value. Place one of them, or none."

    def on_placed(self, state: State, me: int, tile: str) -> State:
        """No peek opens if the bag is empty or the pot is full."""
        return assign(state, me, Peek(VALUE[tile])) if state.seats[me].can_draw else state
