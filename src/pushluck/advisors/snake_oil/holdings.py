"""What a player's lasting goods are worth, in points of lead at the end of the game.

Each round has a weight for each feature below, for goods held when that round ends.
`python -m training.snake_oil` learns them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

import msgspec

from pushluck.engine.counts import Counts
from pushluck.games.snake_oil.final_round import RUBIES_PER_POINT
from pushluck.games.snake_oil.seat import Seat
from pushluck.games.snake_oil.tiles import COLOUR, VALUE

Weights: TypeAlias = Sequence[Mapping[str, float]]
"""By round, from 0 (the start) to the last."""

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.json")
FINAL_WEIGHTS: Final = {"score": 1.0, "rubies": 1 / RUBIES_PER_POINT}


class Stock(NamedTuple):
    """A player's tiles, and all else that their worth depends on."""

    tiles: Counts
    books: Counts
    neighbours_blacks: tuple[int, ...]
    """One count with two players, where black has a rule of its own, and otherwise two."""


def trained_weights() -> Weights:
    """The weights that ship with the package."""
    learned = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=list[dict[str, float]])
    return [*learned, FINAL_WEIGHTS]


def stocks(seats: Sequence[Seat], books: Counts) -> list[Stock]:
    """Each seat's tiles, wherever they are: bag, pot or reserve."""
    owned = []
    for seat in seats:
        tiles = dict(seat.bag)
        for tile in (*[placed.tile for placed in seat.pot], *seat.reserve):
            tiles[tile] = tiles.get(tile, 0) + 1
        owned.append(Counts(sorted(tiles.items())))
    players = len(seats)
    return [
        Stock(
            tiles,
            books,
            tuple(owned[n % players]["black-1"] for n in (me - 1, me + 1)[: players - 1]),
        )
        for me, tiles in enumerate(owned)
    ]


def purse_features(seat: Seat) -> dict[str, float]:
    """All that lasts, other than tiles."""
    return {
        "score": seat.score,
        "rubies": seat.rubies,
        "droplet": seat.droplet,
        "flask": seat.flask,
        "tube": seat.tube,
        "reserve": sum([VALUE[tile] for tile in seat.reserve]),
    }


def stock_features(stock: Stock) -> dict[str, float]:
    """Each tile, and the ways in which tiles help or crowd each other. `@` names a book set."""
    features: dict[str, float] = {}
    colours: Counter[str] = Counter()
    for tile, count in stock.tiles.items():
        colour = COLOUR[tile]
        colours[colour] += count
        features[tile] = count
        if colour in stock.books:
            features[f"{tile}@{stock.books[colour]}"] = count
    for colour, book_set in stock.books.items():
        features[f"{colour} squared@{book_set}"] = colours[colour] ** 2 / 4
    features["size squared"] = (colours.total() - colours["white"]) ** 2 / 20
    features[f"red with orange@{stock.books['red']}"] = (
        colours["red"] * min(colours["orange"], 4) / 2
    )
    blacks, table = colours["black"], "duel" if len(stock.neighbours_blacks) == 1 else "ring"
    leads = [max(-2, min(2, blacks - theirs)) for theirs in stock.neighbours_blacks]
    features[f"any black in a {table}"] = min(blacks, 1)
    features[f"black lead in a {table}"] = sum(leads) / len(leads)
    return features


def weigh(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """The worth of some features."""
    return sum([amount * weights.get(name, 0.0) for name, amount in features.items()])
