"""Snake Oil's options (§11.1)."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from pushluck.engine.counts import Counts
from pushluck.engine.options import named, switch, whole_number

BOOK_COLOURS: Final = ("green", "blue", "red", "yellow", "purple")
BOOK_SETS: Final = 4


class Options(Struct, frozen=True):
    """The book set of each colour, and which extras are on."""

    books: Counts
    fortune_cards: bool = False
    test_tubes: bool = False


def parse_options(raw: Mapping[str, object]) -> Options:
    """Check Snake Oil's options and fill in the defaults.

    `books` is one set for all colours, or a set for each; `books.red` overrides one colour.
    """
    extras = ("fortune_cards", "test_tubes")
    given = named(raw, ("books", *(f"books.{colour}" for colour in BOOK_COLOURS), *extras))
    books = given.get("books", 1)
    if isinstance(books, Mapping):
        by_colour = named(books, BOOK_COLOURS)
    else:
        by_colour = dict.fromkeys(BOOK_COLOURS, whole_number("books", books, 1, BOOK_SETS))
    sets = {}
    for colour in BOOK_COLOURS:
        name = f"books.{colour}"
        sets[colour] = whole_number(name, given.get(name, by_colour.get(colour, 1)), 1, BOOK_SETS)
    return Options(Counts(sets), *(switch(extra, given.get(extra, False)) for extra in extras))
