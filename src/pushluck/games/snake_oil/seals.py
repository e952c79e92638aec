"""Secret choices: until the reveal, nothing public depends on which was made (§10.5)."""

from pushluck.games.snake_oil.events import Revealed, Sealed
from pushluck.games.snake_oil.state import State, announce, update_agenda


def seal(state: State, me: int, choice: str) -> State:
    """Lock in a choice."""
    return announce(update_agenda(state, me, seal=choice), Sealed(me))


def reveal(state: State, me: int) -> tuple[State, str | None]:
    """Open the seat's seal, if it has one."""
    choice = state.agendas[me].seal
    if choice is None:
        return state, None
    return announce(update_agenda(state, me, seal=None), Revealed(me, choice)), choice
