"""Secret choices: until the reveal, nothing public depends on which was made (§10.5)."""

from msgspec.structs import replace

from pushluck.games.snake_oil.events import Revealed, Sealed
from pushluck.games.snake_oil.state import State, with_agenda


def seal(state: State, me: int, choice: str) -> State:
    """Lock in a choice."""
    return with_agenda(state, me, replace(state.agendas[me], seal=choice), (Sealed(me),))


def reveal(state: State, me: int) -> tuple[State, str | None]:
    """Open the seat's seal, if it has one."""
    agenda = state.agendas[me]
    if (choice := agenda.seal) is None:
        return state, None
    return with_agenda(state, me, replace(agenda, seal=None), (Revealed(me, choice),)), choice
