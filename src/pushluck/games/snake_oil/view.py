"""What a seat may see of Snake Oil (§10). Whatever is not listed here stays private."""

from msgspec import Struct

from pushluck.engine.counts import Counts
from pushluck.games.snake_oil.events import RoundEnded
from pushluck.games.snake_oil.offers import Deal
from pushluck.games.snake_oil.options import Options
from pushluck.games.snake_oil.pending import AnyTask
from pushluck.games.snake_oil.seat import Seat
from pushluck.games.snake_oil.state import Agenda, Phase, State

_NO_SECRETS = Agenda()


class View(Struct, frozen=True, gc=False):
    """The table as one seat, or a spectator, sees it."""

    round: int
    phase: Phase
    options: Options
    card: str | None
    """This round's fortune card."""
    cards: tuple[str, ...]
    """All that have been revealed so far."""
    prices: Counts
    supply: Counts
    seats: tuple[Seat, ...]
    last_round: RoundEnded | None
    peek: tuple[str, ...]
    """The tiles that the viewer is looking at."""
    seal: str | None
    """The viewer's own secret choice."""
    deals: tuple[Deal, ...]
    """What each action gives, while a book or card makes the viewer an offer."""
    tasks: tuple[tuple[AnyTask, ...], ...]
    """What each seat has yet to settle. With `next_step`, it lets `rebuilding` pick the game up."""
    next_step: str | None
    """What the table does once they all have."""


def view(state: State, seat: int | None) -> View:
    """The public table, and the viewer's own secrets."""
    mine = _NO_SECRETS if seat is None else state.agendas[seat]
    return View(
        state.round,
        state.phase,
        state.rules.options,
        state.cards[-1] if state.cards else None,
        state.cards,
        state.rules.prices,
        state.supply,
        state.seats,
        state.last_round,
        mine.peek,
        mine.seal,
        getattr(mine.tasks[0], "deals", ()) if mine.tasks else (),
        state.shown_tasks,
        state.shown_step,
    )
