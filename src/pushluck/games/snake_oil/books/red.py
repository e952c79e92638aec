"""The red books. They change how tiles move."""

from pushluck.games.snake_oil.moments import Book
from pushluck.games.snake_oil.seat import Pot, count_colour
from pushluck.games.snake_oil.tiles import COLOUR


class Red1(Book):
    """§5.6: oranges push it along."""

    colour = "red"
    prices = (6, 10, 16)
    text = "It moves 1 further if your pot has one or two oranges, 2 further with three or more."

    def move_bonus(self, pot: Pot, tile: str) -> int:
        """The oranges may lie anywhere in the pot."""
        oranges = count_colour(pot, "orange") if COLOUR[tile] == "red" else 0
        return 2 if oranges >= 3 else 1 if oranges else 0
