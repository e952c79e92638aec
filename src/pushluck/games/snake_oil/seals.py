"""Secret choices: until the reveal, nothing public depends on which was made (§10.5)."""

from msgspec.structs import replace

from pushluck.engine.events import Event
from pushluck.games.snake_oil.events import Revealed, Sealed
from pushluck.games.snake_oil.state import State


def seal(state: State, me: int, choice: str) -> State:
    """Lock in a choice."""
    return _set_seal(state, me, choice, Sealed(me))


def reveal(state: State, me: int) -> tuple[State, str | None]:
    """Open the seat's seal, if it has one."""
    if (choice := state.agendas[me].seal) is None:
        return state, None
    return _set_seal(state, me, None, Revealed(me, choice)), choice


def _set_seal(state: State, me: int, choice: str | None, event: Event) -> State:
    agendas = [*state.agendas]
    agendas[me] = replace(agendas[me], seal=choice)
    return replace(state, agendas=tuple(agendas), events=(*state.events, event))
