"""The game's description, and the help page that `?` makes of it."""

from functools import cache

import msgspec
from msgspec import Struct
from rich.text import Text

from pushluck.games.snake_oil.description import describe
from pushluck.games.snake_oil.track import Space
from pushluck.games.snake_oil.view import View
from pushluck.terminal.drawing import column
from pushluck.terminal.screen import Screen
from pushluck.terminal.snake_oil.tiles import code, style


class Entry(Struct):
    """A book, or a face of the bonus die."""

    text: str


class Ingredient(Struct):
    """One colour of tile."""

    name: str
    tiles: list[str]
    books: list[Entry]


class Guide(Struct):
    """The parts of the description that the terminal uses."""

    rounds: list[object]
    track: list[Space]
    ingredients: dict[str, Ingredient]
    die: dict[str, Entry]
    sources: dict[str, str]
    glossary: dict[str, str]


@cache
def guide() -> Guide:
    """The description, typed."""
    return msgspec.convert(msgspec.to_builtins(describe()), Guide)


def show_rules(screen: Screen) -> None:
    """Explain each of the game's terms."""
    screen.heading("Rules")
    for term, text in guide().glossary.items():
        screen.paragraph((f" {term.replace('-', ' ').capitalize():<11}", "bold"), text)


def show_ingredients(screen: Screen, view: View) -> None:
    """Explain each colour, by the book that is in play."""
    screen.heading("Tiles")
    for colour, ingredient in guide().ingredients.items():
        book = ingredient.books[min(view.options.books[colour] or 1, len(ingredient.books)) - 1]
        swatch = Text(f" {code(colour)} {colour:<7}", style(colour))
        lead = Text.assemble(" ", swatch, " ", column(Text(ingredient.name, "bold"), 13))
        screen.paragraph(lead, book.text)
