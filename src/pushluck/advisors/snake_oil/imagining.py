"""Building a state from a view, so that search can call the rules' own functions."""

from msgspec.structs import replace

from pushluck.advisors.snake_oil.projection import spaces_to_gain, typical_terms
from pushluck.games.snake_oil.rulebooks import rulebook
from pushluck.games.snake_oil.seat import PotTile, Seat
from pushluck.games.snake_oil.state import BREWING_PHASES, Agenda, State
from pushluck.games.snake_oil.tiles import VALUE
from pushluck.games.snake_oil.track import LAST_TILE_SPACE
from pushluck.games.snake_oil.view import View


def is_brewing(view: View, seat: Seat) -> bool:
    """Whether the seat may still draw this round."""
    return view.phase in BREWING_PHASES and not seat.finished_brewing


def imagine(view: View, me: int) -> State:
    """The table with nothing pending, and rivals' pots as far on as they are likely to get."""
    seats = tuple(
        _brewed_on(seat) if number != me and is_brewing(view, seat) else seat
        for number, seat in enumerate(view.seats)
    )
    agendas = tuple(Agenda(peek=view.peek if n == me else ()) for n in range(len(seats)))
    rules = rulebook(view.options, view.card)
    return State(rules, view.supply, seats, agendas, steps=(), round=view.round, phase=view.phase)


def likely_end(seat: Seat) -> int:
    """About where a pot that is still brewing will end."""
    return min(seat.position + round(spaces_to_gain(seat, typical_terms(seat))), LAST_TILE_SPACE)


def _brewed_on(seat: Seat) -> Seat:
    position = likely_end(seat)
    spaces = position - seat.position
    moves = sum([VALUE[tile] * count for tile, count in seat.bag.items()])
    more = [
        PotTile(tile, position)
        for tile in ("black-1", "purple-1")
        for _ in range(round(seat.bag.get(tile, 0) * spaces / max(moves, 1)))
    ]
    return replace(seat, position=position, pot=(*seat.pot, *more))
