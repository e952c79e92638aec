"""How much further a pot will go if its owner draws for as long as that is safe."""

from functools import cache
from typing import Final

from pushluck.games.snake_oil.seat import Seat
from pushluck.games.snake_oil.tiles import COLOUR, VALUE, WHITES

# For deciding when the flask is best used: the moves that a bag's other tiles typically add up to.
_TYPICAL_MOVES: Final = 15


def project(seat: Seat, *, with_flask: bool = False) -> tuple[float, float]:
    """The spaces still to come, and the share of the bag's other tiles that will be drawn."""
    bag = seat.bag
    whites = tuple([bag.get(tile, 0) for tile in WHITES])
    share, white_moves = _safe_run(whites, seat.limit - seat.white, with_flask)
    if not share:
        return 0.0, 0.0
    moves = sum([VALUE[tile] * count for tile, count in bag.items() if COLOUR[tile] != "white"])
    return white_moves + share * moves, share


@cache
def _safe_run(whites: tuple[int, ...], room: int, flask: bool) -> tuple[float, float]:
    total = sum(whites)
    kinds = [(i, value) for i, value in enumerate(WHITES.values()) if whites[i]]
    if any(value > room for _, value in kinds):
        return 0.0, 0.0
    # The whites cut the other tiles into runs that are equally long on average.
    share, moves = 1 / (total + 1), 0.0
    for index, value in kinds:
        fewer = (*whites[:index], whites[index] - 1, *whites[index + 1 :])
        later_share, later_moves = _safe_run(fewer, room - value, flask)
        outcomes = [(later_share, later_moves + value)]
        if flask:
            outcomes.append(_safe_run(whites, room, False))
        later_share, later_moves = max(outcomes, key=lambda run: run[0] * _TYPICAL_MOVES + run[1])
        share += whites[index] / (total + 1) * later_share
        moves += whites[index] / total * later_moves
    return share, moves
