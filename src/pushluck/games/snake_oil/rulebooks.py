"""Which rules are in force."""

from functools import lru_cache

from pushluck.games.snake_oil.books import BOOKS
from pushluck.games.snake_oil.cards import CARDS
from pushluck.games.snake_oil.moments import Rule, Rulebook
from pushluck.games.snake_oil.options import Options
from pushluck.games.snake_oil.tubes import TestTubes


@lru_cache(maxsize=512)
def rulebook(options: Options, card: str | None = None) -> Rulebook:
    """The options' books and extras, and the round's card, which acts before them (§11.5)."""
    books = {colour: sets[options.books.get(colour, 1) - 1] for colour, sets in BOOKS.items()}
    rules: list[Rule] = [CARDS[card]] if card else []
    rules += books.values()
    if options.test_tubes:
        rules.append(TestTubes())
    return Rulebook(options, books, rules)
