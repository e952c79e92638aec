"""The named moments at which books and cards plug into the game.

A book or a card overrides the moments that it cares about. The round's flow asks the `Rulebook`
who is listening, and never which book or card it is.
"""

from collections.abc import Callable, Mapping
from typing import ClassVar

from pushluck.engine.counts import Counts
from pushluck.games.snake_oil.options import Options
from pushluck.games.snake_oil.seat import BUST_LIMIT, Pot
from pushluck.games.snake_oil.state import State
from pushluck.games.snake_oil.tiles import COLOUR, FULL_SUPPLY


class Rule:
    """Anything that changes how the game goes. By default it changes nothing."""

    text: ClassVar[str]

    # While a tile is being placed. `pot` is the pot as it stands (§11.3).

    def move_bonus(self, pot: Pot, tile: str) -> int:
        """Extra spaces for a tile that is about to join `pot`."""
        return 0

    def limit(self, pot: Pot) -> int:
        """The highest white total that is safe. The highest of all rules' limits applies."""
        return BUST_LIMIT

    # Between the steps of a round. Each is called for every seat, in seat order, and whatever it
    # asks of the players is settled before the next rule or moment has its turn.

    def after_tails(self, state: State, me: int) -> State:
        """Rat tails are counted, and brewing has not begun."""
        return state

    def after_brew(self, state: State, me: int) -> State:
        """Everyone has stood or bust. Scoring spaces are fixed after this (§11.5)."""
        return state

    def before_tile_actions(self, state: State, me: int) -> State:
        """The bonus die is settled."""
        return state

    def tile_action(self, state: State, me: int) -> State:
        """Black, green and purple act, in that order (§6.2)."""
        return state

    def before_ruby_spend(self, state: State, me: int) -> State:
        """The shop has closed."""
        return state


class Book(Rule):
    """What the tiles of one colour cost and do."""

    colour: ClassVar[str]
    prices: ClassVar[tuple[int, ...]]
    """From the lowest value to the highest."""

    def on_placed(self, state: State, me: int, tile: str) -> State:
        """A tile of this colour has joined a pot, and the pot is not bust (§5.2)."""
        return state

    @classmethod
    def price_list(cls) -> dict[str, int]:
        """The price of each tile of this colour."""
        tiles = (tile for tile in FULL_SUPPLY if COLOUR[tile] == cls.colour)
        return dict(zip(tiles, cls.prices, strict=True))


class Rulebook:
    """The rules in force, indexed by moment so that a draw pays only for those that apply."""

    def __init__(self, options: Options, books: Mapping[str, Book]) -> None:
        self.options = options
        self.books = books
        self.prices = Counts(
            (tile, price) for book in books.values() for tile, price in book.price_list().items()
        )
        self._listeners = {
            name: tuple(rule for rule in books.values() if getattr(type(rule), name) is not default)
            for name, default in vars(Rule).items()
            if callable(default)
        }
        self.movers = self.listening(Rule.move_bonus)
        self.limiters = self.listening(Rule.limit)

    def listening(self, moment: Callable[..., object]) -> tuple[Rule, ...]:
        """The rules that override a moment, in the order in which they act."""
        return self._listeners[moment.__name__]

    def limit(self, pot: Pot) -> int:
        """The bust limit for a pot: the highest that applies, never a sum (§11.4)."""
        limit = BUST_LIMIT
        for rule in self.limiters:
            limit = max(limit, rule.limit(pot))
        return limit
