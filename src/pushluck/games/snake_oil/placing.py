"""Moving tiles between a bag and a pot (§5.2, §5.4)."""

from pushluck.games.snake_oil.events import Busted, Placed, Returned
from pushluck.games.snake_oil.seat import PotTile
from pushluck.games.snake_oil.state import State, update
from pushluck.games.snake_oil.tiles import COLOUR, VALUE, WHITES
from pushluck.games.snake_oil.track import LAST_TILE_SPACE


def move_of(state: State, me: int, tile: str) -> int:
    """How many spaces a tile would move if it were placed now (§11.4)."""
    pot, move = state.seats[me].pot, VALUE[tile]
    for rule in state.rules.movers:
        move += rule.move_bonus(pot, tile)
    for rule in state.rules.multipliers:
        move *= rule.move_factor(pot)
    return move


def landing_space(state: State, me: int, move: int) -> int:
    """Where a tile that moves so far would land (§3.3)."""
    return min(state.seats[me].position + move, LAST_TILE_SPACE)


def place(state: State, me: int, tile: str) -> State:
    """Place a tile from the bag, with all that follows from it."""
    book = state.rules.books.get(COLOUR[tile])
    if book and (diverted := book.divert(state, me, tile)):
        return diverted
    state = draw_if_state(put_in_pot(state, me, tile, move_of(state, me, tile)), me, tile)
    for rule in state.rules.onlookers:
        state = rule.after_placement(state, me, tile)
    return state


def put_in_pot(state: State, me: int, tile: str, move: int) -> State:
    """Move a tile from the bag to the pot, and no more: it neither acts nor busts."""
    seat, space = state.seats[me], landing_space(state, me, move)
    pot = (*seat.pot, PotTile(tile, space))
    white = seat.white + WHITES.get(tile, 0)
    return update(
        state,
        me,
        Placed(me, tile, space, move - VALUE[tile], white),
        bag=seat.bag.minus(tile),
        pot=pot,
        position=space,
        white=white,
        limit=state.rules.limit(pot),
        latest=tile,
        placements=seat.placements + 1,
    )


def draw_if_state(state: State, me: int, tile: str) -> State:
    """Bust if the cherry bomb limit is exceeded. Otherwise the tile acts.

    A blue tile's action leads to BlueTileDraw. After any other, the player is back in Draw.
    """
    seat = state.seats[me]
    if seat.white > seat.limit:
        shielded = state.rules.shields(seat.pot[:-1])
        busted = Busted(me, seat.white, seat.limit, shielded)
        return update(state, me, busted, bust=True, shielded=shielded)
    book = state.rules.books.get(COLOUR[tile])
    return book.on_placed(state, me, tile) if book else state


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
