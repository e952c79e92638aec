"""Fork and join: how a table of players, each at their own pace, moves through a round.

A fork hands every seat its tasks. Seats work through them independently. The join is the moment
at which no task is left, and the table takes its next step (§10.2).

Every move of every simulated game comes through here, so this file spells out what a helper would
hide: a call costs more than most of these lines. So does checking that the task behind a prompt is
a question, which it always is.
"""

from collections.abc import Callable
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from pushluck.engine.game import Change
from pushluck.engine.prompts import Briefing, Prompt
from pushluck.games.snake_oil.moments import Rule
from pushluck.games.snake_oil.seat import Seat, SeatState
from pushluck.games.snake_oil.state import (
    BREWING_PHASES,
    MOST_PLAYERS,
    Agenda,
    Phase,
    State,
    Step,
    then,
)
from pushluck.games.snake_oil.tasks import OilDetail, Question

# Looking a member up on its enum costs as much as a function call, on every seat and move.
_SEALED: Final = SeatState.SEALED
_DONE: Final = SeatState.DONE
_BUST: Final = SeatState.BUST
_STAND: Final = SeatState.STAND
_DRAW: Final = SeatState.DRAW


class _PromptIds(dict[int, str]):
    """One seat's prompt ids by number, each spelled only once."""

    def __init__(self, me: int) -> None:
        self._me = me

    def __missing__(self, number: int) -> str:
        return self.setdefault(number, f"{self._me}-{number}")


_PROMPT_IDS: Final = tuple(map(_PromptIds, range(MOST_PLAYERS)))


class Fork(Struct, frozen=True):
    """A step that puts the table in `phase` and has each seat `enter` it, in seat order."""

    phase: Phase
    enter: Callable[[State, int], State]

    def __call__(self, state: State) -> State:
        """Take the step."""
        if state.phase is not self.phase:
            state = replace(state, phase=self.phase)
        enter = self.enter
        for me in state.order:
            state = enter(state, me)
        return state


class Ask(Struct, frozen=True):
    """A fork that only hands out questions, and so can hand them all out at one go."""

    phase: Phase
    question_for: Callable[[Seat], Question | None]

    def __call__(self, state: State) -> State:
        """Take the step. It follows a join, so no seat has another task."""
        agendas, asked = [*state.agendas], False
        for me in state.order:
            if (question := self.question_for(state.seats[me])) is not None:
                agendas[me], asked = replace(agendas[me], tasks=(question,)), True
        return replace(state, phase=self.phase, agendas=tuple(agendas) if asked else state.agendas)


class Moment(Struct, frozen=True):
    """A step that forks once for each book or card that listens for `moment`."""

    phase: Phase
    moment: Callable[[Rule, State, int], State]

    def __call__(self, state: State) -> State:
        """Take the step."""
        if not (rules := state.rules.listening(self.moment)):
            return state
        name = self.moment.__name__
        return then(state, *[Fork(self.phase, getattr(rule, name)) for rule in rules])


def name_of(step: Step) -> str:
    """What a step does, such as `score_points`. No two steps of a round share a name."""
    if type(step) is Fork:  # Every join asks, and `isinstance` is slow on a Struct.
        return step.enter.__qualname__
    if type(step) is Ask:
        return step.question_for.__qualname__
    return (step.moment if type(step) is Moment else step).__qualname__


def awaited(state: State) -> list[int]:
    """The seats that have a prompt open, in the round's seat order."""
    agendas, seats = state.agendas, []
    for me in state.order:
        if agendas[me].prompt is not None:
            seats.append(me)
    return seats


def act(state: State, me: int, action: str) -> Change[State]:
    """Answer the seat's open question."""
    agenda = state.agendas[me]
    question: Question = agenda.tasks[0]  # type: ignore[assignment]
    if (gamble := question.gambles.get(action)) is not None:
        return replace(state, chance=gamble.chance(state, me), gamble=(me, gamble), events=()), ()
    agendas = [*state.agendas]
    agendas[me] = Agenda(agenda.tasks[1:], None, agenda.closed + 1, agenda.peek, agenda.seal)
    return settle(question.answer(replace(state, agendas=tuple(agendas), events=()), me, action))


def resolve(state: State, outcome: str) -> Change[State]:
    """Apply the outcome of the chance step that is due."""
    assert state.gamble is not None
    me, gamble = state.gamble
    agenda = state.agendas[me]
    if agenda.prompt is None:
        state = replace(state, chance=None, gamble=None, events=())
        return settle(gamble.resolve(state, me, outcome))
    # The gamble was the answer to a question that is still on the agenda, to be put again.
    after, closed = gamble.resolve(state, me, outcome), agenda.closed + 1
    question: Question = agenda.tasks[0]  # type: ignore[assignment]
    agendas = [*after.agendas]
    # Most draws give nobody a new task, and then there is nothing else to settle.
    if after.agendas is state.agendas and (actions := question.actions(after, me)):
        prompt = Prompt(me, _PROMPT_IDS[me][closed], question.kind, actions)
        agendas[me] = Agenda(agenda.tasks, prompt, closed, agenda.peek, agenda.seal)
        return replace(after, agendas=tuple(agendas), chance=None, gamble=None), after.events
    agendas[me] = replace(agendas[me], prompt=None, closed=closed)
    return settle(replace(after, agendas=tuple(agendas), chance=None, gamble=None))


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
        agendas, joined, busy = [*state.agendas], True, None
        for me in state.order:
            agenda = agendas[me]
            if not agenda.tasks:
                continue
            joined = False
            if agenda.prompt is not None:
                continue
            task = agenda.tasks[0]
            if task.seat_state is not None:
                actions = task.actions(state, me)
                if actions and (task.always_asked or len(actions) > 1):
                    prompt = Prompt(me, _PROMPT_IDS[me][agenda.closed], task.kind, actions)
                    agendas[me] = replace(agenda, prompt=prompt)
                    continue
            if not task.goes_last:
                busy = me
                break
            if busy is None:
                busy = me
        if busy is not None:
            state = _carry_out(state, agendas, busy)
        elif joined and state.steps:
            state = _take_steps(state)
        else:
            state = _show(state, agendas)
            break
    return state, state.events


def _carry_out(state: State, agendas: list[Agenda], me: int) -> State:
    """Take a task that needs no player: a gamble, or a question with nothing to choose."""
    agenda = agendas[me]
    task = agenda.tasks[0]
    agendas[me] = Agenda(agenda.tasks[1:], None, agenda.closed + 1, agenda.peek, agenda.seal)
    if task.seat_state is None:
        chance = task.chance(state, me)
        return replace(state, agendas=tuple(agendas), chance=chance, gamble=(me, task))
    actions = task.actions(state, me)
    state = replace(state, agendas=tuple(agendas))
    return task.answer(state, me, actions[0]) if actions else state


def _take_steps(state: State) -> State:
    """Go on from a join, until a step touches an agenda or none is left."""
    listed, agendas = state.steps, state.agendas
    steps = [*listed]
    while steps and state.agendas is agendas:
        state = steps.pop(0)(state)
        if state.steps is not listed:  # The step has put more in front.
            steps[:0] = state.steps[: -len(listed)]
            listed = state.steps
    shown_step = name_of(steps[0]) if steps else None
    return replace(state, steps=tuple(steps), shown_tasks=(), shown_step=shown_step)


def _show(state: State, agendas: list[Agenda]) -> State:
    """Bring what views show up to date, for the seats whose tasks have changed."""
    seats = [*state.seats]
    shown_tasks: list[object] = [*state.shown_tasks] or [None] * len(seats)
    for me in state.order:
        tasks = agendas[me].tasks
        if tasks is shown_tasks[me]:
            continue
        seat, shown_tasks[me] = seats[me], tasks
        if tasks:
            shown = tasks[0].seat_state
        elif agendas[me].seal:
            shown = _SEALED
        elif state.phase not in BREWING_PHASES:
            shown = _DONE
        else:
            shown = _BUST if seat.bust else _STAND if seat.stood else _DRAW
        if seat.state is not shown:
            seats[me] = replace(seat, state=shown)
    return replace(
        state, seats=tuple(seats), agendas=tuple(agendas), shown_tasks=tuple(shown_tasks)
    )
