"""What a player's lasting goods are worth, in points of lead at the end of the game.

Each round has a weight for each feature below, for goods held when that round ends.
`python -m training.snake_oil` learns them.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import comb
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
_SHARE_DRAWN: Final = 0.65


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
    owned, players = [seat.tiles for seat in seats], len(seats)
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
    """Tiles by number and by value, in all and by book (`@` names its set), and how they combine.

    Training shrinks a feature that is scaled down more, so the finer ones must earn their weight.
    """
    features: defaultdict[str, float] = defaultdict(float)
    books = stock.books
    for tile, count in stock.tiles.items():
        colour = COLOUR[tile]
        if colour == "white":
            features["whites"] += count
            continue
        book, moves = f"{colour}@{books.get(colour, 1)}", count * VALUE[tile]
        features["tiles"] += count
        features["moves"] += moves
        features[f"{book} tiles"] += count / 2
        features[f"{book} moves"] += moves / 4
    purples, reds = stock.tiles["purple-1"], features.get(f"red@{books['red']} tiles", 0.0)
    features[f"purple@{books['purple']} past two"] = max(purples - 2, 0) / 4
    features[f"red@{books['red']} with orange"] = reds * min(stock.tiles["orange-1"], 5) / 4
    blacks, theirs = stock.tiles["black-1"], stock.neighbours_blacks
    table = "duel" if len(theirs) == 1 else "ring"
    features[f"any black in a {table}"] = min(blacks, 1) / 2
    features[f"black wins in a {table}"] = (
        3 * sum([_outdraws(blacks, n) for n in theirs]) / len(theirs)
    )
    features[f"black losses in a {table}"] = sum([_outdraws(n, blacks) for n in theirs]) / len(
        theirs
    )
    return features


@cache
def _outdraws(mine: int, theirs: int) -> float:
    """The chance that one bag's blacks outnumber another's in the pots."""

    def chance(owned: int, drawn: int) -> float:
        return comb(owned, drawn) * _SHARE_DRAWN**drawn * (1 - _SHARE_DRAWN) ** (owned - drawn)

    return sum(
        chance(mine, a) * chance(theirs, b)
        for a in range(mine + 1)
        for b in range(min(a, theirs + 1))
    )


def weigh(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """The worth of some features."""
    return sum([amount * weights.get(name, 0.0) for name, amount in features.items()])
