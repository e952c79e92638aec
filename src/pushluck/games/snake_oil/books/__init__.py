"""The ingredient books: one small unit each, with its prices, its text and its rule."""

from functools import cache
from typing import Final

from pushluck.games.snake_oil.books import black, blue, green, orange, purple, red, yellow
from pushluck.games.snake_oil.moments import Book, Rulebook
from pushluck.games.snake_oil.options import Options

# Each colour's books from set 1 up. The colours stand in the order in which they act (§6.2).
BOOKS: Final[dict[str, tuple[Book, ...]]] = {
    "orange": (orange.Orange(),),
    "black": (black.Black(),),
    "green": (green.Green1(),),
    "blue": (blue.Blue1(),),
    "red": (red.Red1(),),
    "yellow": (yellow.Yellow1(),),
    "purple": (purple.Purple1(),),
}


@cache
def rulebook(options: Options) -> Rulebook:
    """The rules that the options put in force."""
    books = {colour: sets[options.books.get(colour, 1) - 1] for colour, sets in BOOKS.items()}
    return Rulebook(options, books)
