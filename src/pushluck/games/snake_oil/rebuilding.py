"""From a view back to a state, with a guess at what rivals hide (§10.5, §10.6)."""

from collections.abc import Iterator

from msgspec.structs import replace

from pushluck.engine.chance import Chance
from pushluck.engine.counts import Counts
from pushluck.engine.game import Guess
from pushluck.games.snake_oil.brewing import FLASK
from pushluck.games.snake_oil.evaluation import BustedChoice
from pushluck.games.snake_oil.final_round import SealedDraw, play_beat
from pushluck.games.snake_oil.flow import Moment, name_of, settle
from pushluck.games.snake_oil.peeking import Peek
from pushluck.games.snake_oil.round_start import begin_round
from pushluck.games.snake_oil.rounds import if_next_round
from pushluck.games.snake_oil.rulebooks import rulebook
from pushluck.games.snake_oil.seat import SeatState
from pushluck.games.snake_oil.state import Agenda, Phase, State, Step
from pushluck.games.snake_oil.view import View


def rebuild(view: View, viewer: int, guess: Guess) -> State:
    """A state that looks like `view` to the viewer, who has a prompt open."""
    rules = rulebook(view.options, view.card)
    eve = State(rules, view.supply, view.seats, agendas=(), steps=(), round=view.round - 1)
    table = replace(
        eve,
        round=view.round,
        order=begin_round(eve).order,
        phase=view.phase,
        cards=view.cards,
        last_round=view.last_round,
    )
    agendas = tuple(
        Agenda(tasks, peek=view.peek, seal=view.seal)
        if me == viewer
        else Agenda(tasks, peek=_guess_peek(table, me, guess), seal=_guess_seal(table, me, guess))
        for me, tasks in enumerate(view.tasks)
    )
    remainders = _remainders(table, if_next_round(eve).steps)
    steps = next((steps for steps in remainders if name_of(steps[0]) == view.next_step), ())
    return settle(replace(table, agendas=agendas, steps=steps, shown_step=view.next_step))[0]


def _remainders(table: State, steps: tuple[Step, ...]) -> Iterator[tuple[Step, ...]]:
    """All that could be left of a round's steps, some of which unfold into more."""
    for done, step in enumerate(steps):
        yield steps[done:]
        if isinstance(step, Moment) or step is play_beat:
            unfolded = step(table).steps
            yield from (unfolded[begun:] + steps[done + 1 :] for begun in range(len(unfolded)))


def _guess_peek(table: State, me: int, guess: Guess) -> tuple[str, ...]:
    size = table.seats[me].peeking
    tiles: tuple[str, ...] = ()
    for _ in range(size):
        tiles += (guess(Peek(size, tiles).chance(table, me)),)
    return tiles


def _guess_seal(table: State, me: int, guess: Guess) -> str | None:
    if table.seats[me].state is not SeatState.SEALED:
        return None
    question = BustedChoice() if table.phase is Phase.DECIDE_BUST else SealedDraw()
    choices = [action for action in question.actions(table, me) if action != FLASK]
    return guess(Chance("seal", me, Counts(dict.fromkeys(choices, 1))))
