"""Moving tiles between a bag and a pot (§5.2, §5.4)."""

from typing import Final

from msgspec.structs import replace

from pushluck.games.snake_oil.events import Busted, Placed, Returned
from pushluck.games.snake_oil.seat import BUST_LIMIT, PotTile
from pushluck.games.snake_oil.state import State, reseat, update
from pushluck.games.snake_oil.tiles import VALUE, WHITES
from pushluck.games.snake_oil.track import LAST_TILE_SPACE

# All pots share these, since looking one up is several times quicker than building it.
_POT_OF_ONE: Final = {
    tile: [(PotTile(tile, space),) for space in range(LAST_TILE_SPACE + 1)] for tile in VALUE
}


def move_of(state: State, me: int, tile: str) -> int:
    """How many spaces a tile would move if it were placed now (§11.4)."""
    pot, move = state.seats[me].pot, VALUE[tile]
    for rule in state.rules.movers.get(tile, ()):
        move += rule.move_bonus(pot)
    for rule in state.rules.multipliers:
        move *= rule.move_factor(pot)
    return move


def landing_space(state: State, me: int, move: int) -> int:
    """Where a tile that moves so far would land (§3.3)."""
    space = state.seats[me].position + move
    return space if space < LAST_TILE_SPACE else LAST_TILE_SPACE


def place(state: State, me: int, tile: str) -> State:
    """Place a tile from the bag. It busts the pot, or else it acts.

    This is the diagram's draw_if_state: a blue's action leads to BlueTileDraw, any other to Draw.
    """
    rules = state.rules
    if tile in rules.diverters and (diverted := rules.diverters[tile].divert(state, me, tile)):
        return diverted
    move = move_of(state, me, tile) if tile in rules.movers else VALUE[tile]
    state = put_in_pot(state, me, tile, move)
    seat = state.seats[me]
    if seat.white > seat.limit:
        shielded = rules.shields(seat.pot[:-1])
        busted = Busted(me, seat.white, seat.limit, shielded)
        state = update(state, me, busted, bust=True, shielded=shielded)
    elif tile in rules.actors:
        state = rules.actors[tile].on_placed(state, me, tile)
    for rule in rules.onlookers:
        state = rule.after_placement(state, me, tile)
    return state


def put_in_pot(state: State, me: int, tile: str, move: int) -> State:
    """Move a tile from the bag to the pot, and no more: it neither acts nor busts."""
    seat, space = state.seats[me], landing_space(state, me, move)
    pot = seat.pot + _POT_OF_ONE[tile][space]
    white = seat.white + VALUE[tile] if tile in WHITES else seat.white
    seat = replace(
        seat,
        bag=seat.bag.minus(tile),
        pot=pot,
        position=space,
        white=white,
        limit=state.rules.limit(pot) if state.rules.limiters else BUST_LIMIT,
        latest=tile,
        placements=seat.placements + 1,
    )
    return reseat(state, me, seat, (Placed(me, tile, space, move - VALUE[tile], white),))


def return_white(state: State, me: int, index: int, source: str) -> State:
    """Send a white from the pot back to the bag. The other tiles stay where they lie."""
    seat = state.seats[me]
    pot = list(seat.pot)
    tile = pot.pop(index).tile
    return update(
        state,
        me,
        Returned(me, tile, source),
        bag=seat.bag.plus(tile),
        pot=tuple(pot),
        position=pot[-1].space if pot else seat.start,
        white=seat.white - VALUE[tile],
        latest=None,
    )
