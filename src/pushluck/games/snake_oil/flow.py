"""Fork and join: how a table of players, each at their own pace, moves through a round.

A fork hands every seat its tasks. Seats work through them independently. The join is the moment
at which no task is left, and the table takes its next step (§10.2).
"""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from pushluck.engine.game import Change
from pushluck.engine.prompts import Briefing, Prompt
from pushluck.games.snake_oil.moments import Rule
from pushluck.games.snake_oil.seat import SeatState
from pushluck.games.snake_oil.state import Agenda, Phase, State, then, update, update_agenda
from pushluck.games.snake_oil.tasks import Gamble, Handful, OilDetail, Question, Task

_BREWING = (Phase.NORMAL_ROUND, Phase.FINAL_ROUND)


class Fork(Struct, frozen=True):
    """A step that puts the table in `phase` and has each seat `enter` it, in seat order."""

    phase: Phase
    enter: Callable[[State, int], State]

    def __call__(self, state: State) -> State:
        """Take the step."""
        state = replace(state, phase=self.phase)
        for me in state.order:
            state = self.enter(state, me)
        return state


class Moment(Struct, frozen=True):
    """A step that forks once for each book or card that listens for `moment`."""

    phase: Phase
    moment: Callable[[Rule, State, int], State]

    def __call__(self, state: State) -> State:
        """Take the step."""
        rules, name = state.rules.listening(self.moment), self.moment.__name__
        return then(state, *[Fork(self.phase, getattr(rule, name)) for rule in rules])


def act(state: State, me: int, action: str) -> Change[State]:
    """Answer the seat's open question."""
    state, question = _take_task(state, me, events=())
    assert isinstance(question, Question)
    return settle(question.answer(state, me, action))


def resolve(state: State, outcome: str) -> Change[State]:
    """Apply the outcome of the chance step that is due."""
    me = _unattended_seat(state)
    assert me is not None
    state, gamble = _take_task(state, me, events=(), chance=None)
    assert isinstance(gamble, Gamble)
    return settle(gamble.resolve(state, me, outcome))


def brief(state: State, prompt: Prompt) -> Briefing[OilDetail]:
    """Have the open question word itself."""
    me = prompt.seat
    question = state.agendas[me].tasks[0]
    assert isinstance(question, Question)
    details = {action: question.detail(state, me, action) for action in prompt.actions}
    asked, blocked = question.ask(state, me), question.blocked(state, me)
    return Briefing(me, prompt.id, prompt.kind, prompt.actions, asked, details, blocked)


def settle(state: State) -> Change[State]:
    """Run on until the game needs a chance outcome or a player, or is over."""
    while state.chance is None:
        me = _unattended_seat(state)
        if me is not None:
            state = _attend(state, me)
        elif _joined(state) and state.steps:
            state = state.steps[0](replace(state, steps=state.steps[1:]))
        else:
            state = _show_seat_states(state)
            break
    return state, state.events


def _unattended_seat(state: State) -> int | None:
    """The first seat whose next task has not been looked at. Peeks go last (§9.3)."""
    peeker = None
    for me in state.order:
        agenda = state.agendas[me]
        if agenda.prompt is None and agenda.tasks:
            if not isinstance(agenda.tasks[0], Handful):
                return me
            if peeker is None:
                peeker = me
    return peeker


def _joined(state: State) -> bool:
    for agenda in state.agendas:  # noqa: SIM110 - runs on every move; `any` costs twice as much
        if agenda.tasks:
            return False
    return True


def _attend(state: State, me: int) -> State:
    agenda = state.agendas[me]
    task = agenda.tasks[0]
    if isinstance(task, Gamble):
        return replace(state, chance=task.chance(state, me))
    actions = task.actions(state, me)
    if not actions:
        return _take_task(state, me)[0]
    if len(actions) == 1 and not task.always_asked:
        return task.answer(_take_task(state, me)[0], me, actions[0])
    return update_agenda(state, me, prompt=Prompt(me, f"{me}-{agenda.closed}", task.kind, actions))


def _take_task(state: State, me: int, **changes: object) -> tuple[State, Task]:
    agendas = list(state.agendas)
    old = agendas[me]
    agendas[me] = Agenda(old.tasks[1:], None, old.closed + 1, old.peek, old.seal)
    return replace(state, agendas=tuple(agendas), **changes), old.tasks[0]


def _show_seat_states(state: State) -> State:
    for me, agenda in enumerate(state.agendas):
        seat = state.seats[me]
        if agenda.tasks and isinstance(question := agenda.tasks[0], Question):
            shown = question.seat_state
        elif agenda.seal:
            shown = SeatState.SEALED
        elif state.phase not in _BREWING:
            shown = SeatState.DONE
        elif seat.bust:
            shown = SeatState.BUST
        else:
            shown = SeatState.STAND if seat.stood else SeatState.DRAW
        if seat.state is not shown:
            state = update(state, me, state=shown)
    return state
