"""What several cards do: show tiles from a bag, and find who has least of something."""

from collections.abc import Callable

from pushluck.games.snake_oil.events import Shown
from pushluck.games.snake_oil.seat import Seat
from pushluck.games.snake_oil.state import State, update
from pushluck.games.snake_oil.tasks import Handful


class Show(Handful, frozen=True):
    """Show random tiles of a bag to everyone. They stay in it (§13.2)."""

    kind = "show"

    def look(self, state: State, me: int, tiles: tuple[str, ...]) -> State:
        """They are on view for the rest of the round."""
        return update(state, me, Shown(me, tiles), shown=tiles)


def tied_for_least(state: State, measure: Callable[[Seat], int]) -> list[int]:
    """All who have least, in seat order."""
    least = min(map(measure, state.seats))
    return [me for me in state.order if measure(state.seats[me]) == least]
