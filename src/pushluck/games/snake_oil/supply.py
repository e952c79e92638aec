"""The shared supply of tiles (§2.3)."""

from msgspec.structs import replace

from pushluck.games.snake_oil.state import State, reseat, update
from pushluck.games.snake_oil.tiles import COLOUR, UNLOCK_ROUND


def unlocked(round_number: int, tile: str) -> bool:
    """Whether the tile's colour is in play by that round (§4.1)."""
    return UNLOCK_ROUND.get(COLOUR[tile], 0) <= round_number


def available(state: State, tile: str) -> bool:
    """Whether the tile can be had now."""
    return state.supply[tile] > 0 and unlocked(state.round, tile)


def gain(state: State, me: int, tile: str) -> State:
    """Move an available tile from the supply into a bag."""
    seat = state.seats[me]
    return reseat(restock(state, tile, -1), me, replace(seat, bag=seat.bag.plus(tile)))


def give_back(state: State, me: int, tile: str) -> State:
    """Return a tile to the supply, from the pot or else the bag. The scoring space stays fixed."""
    seat = state.seats[me]
    for index, placed in enumerate(seat.pot):
        if placed.tile == tile:
            state = update(state, me, pot=seat.pot[:index] + seat.pot[index + 1 :])
            break
    else:
        state = update(state, me, bag=seat.bag.minus(tile))
    return restock(state, tile, 1)


def restock(state: State, tile: str, change: int) -> State:
    """Add tiles to the supply, or with a negative `change` take them out."""
    before = state.supply[tile]
    state = replace(state, supply=state.supply.with_count(tile, before + change))
    if before and before + change:
        return state
    # A kind ran out or came back, so every open question needs its answers counted again (§7.4).
    return replace(state, agendas=tuple(replace(each, prompt=None) for each in state.agendas))
