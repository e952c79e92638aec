"""Pig's rules."""

from functools import cache, lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from pushluck.engine.chance import Chance
from pushluck.engine.counts import Die
from pushluck.engine.game import Change
from pushluck.engine.prompts import Prompt
from pushluck.games.pig.events import Rolled, TurnEnd, TurnEnded
from pushluck.games.pig.options import WIPEOUT, Options

ROLL: Final = "roll"
HOLD: Final = "hold"
DIE: Final = Die({str(face): 1 for face in range(1, 7)})
LOSING_FACE: Final = 1
_FACES: Final = {outcome: int(outcome) for outcome in DIE}
# Looking a member up on its enum costs as much as a function call.
_HELD, _LOST, _WON = TurnEnd.HELD, TurnEnd.LOST, TurnEnd.WON


class Seat(Struct, frozen=True, gc=False):
    """One player's banked score."""

    score: int = 0


class State(Struct, frozen=True, gc=False):
    """A game of Pig."""

    options: Options
    seats: tuple[Seat, ...]
    current: int = 0
    turn: int = 1
    turn_total: int = 0
    rolls: tuple[int, ...] = ()
    chance: Chance | None = None
    """The die, while it is in the air."""
    last_turn: TurnEnded | None = None
    winners: tuple[int, ...] = ()


def start(players: int, options: Options) -> Change[State]:
    """Everyone has nothing, and seat 0 begins."""
    return State(options, (Seat(),) * players), ()


def prompt(state: State, seat: int) -> Prompt | None:
    """The current player rolls or holds, but a turn must open with a roll."""
    if seat != state.current or state.winners:
        return None
    return _prompt(seat, state.turn, len(state.rolls))


def act(state: State, seat: int, action: str) -> Change[State]:
    """Throw the die, or bank the turn total."""
    if action == ROLL:
        return replace(state, chance=_die(seat)), ()
    return _end_turn(state, _HELD, state.rolls, state.turn_total)


def resolve(state: State, outcome: str) -> Change[State]:
    """The die lands: a 1 loses, reaching the target wins at once, anything else adds up."""
    face = _FACES[outcome]
    rolled = Rolled(state.current, face)
    rolls, turn_total = (*state.rolls, face), state.turn_total + face
    if face == LOSING_FACE:
        state, ended = _end_turn(state, _LOST, rolls, at_stake(state))
    elif state.seats[state.current].score + turn_total >= state.options.target:
        state, ended = _end_turn(state, _WON, rolls, turn_total)
    else:
        return replace(state, chance=None, rolls=rolls, turn_total=turn_total), (rolled,)
    return state, (rolled, *ended)


def at_stake(state: State) -> int:
    """The points that a 1 would cost the current player."""
    banked = state.seats[state.current].score if state.options.rules == WIPEOUT else 0
    return banked + state.turn_total


@lru_cache(maxsize=4096)
def _prompt(seat: int, turn: int, rolls: int) -> Prompt:
    return Prompt(seat, f"{turn}-{rolls}", "turn", (ROLL, HOLD) if rolls else (ROLL,))


@cache
def _die(seat: int) -> Chance:
    return Chance("die", seat, DIE)


def _end_turn(state: State, how: TurnEnd, rolls: tuple[int, ...], points: int) -> Change[State]:
    me, seats = state.current, list(state.seats)
    change = state.turn_total - points if how is _LOST else points
    seats[me] = Seat(seats[me].score + change)
    ended = TurnEnded(me, how, rolls, points, seats[me].score)
    if how is _WON:
        after = State(state.options, tuple(seats), me, state.turn, last_turn=ended, winners=(me,))
    else:
        following = (me + 1) % len(seats)
        after = State(state.options, tuple(seats), following, state.turn + 1, last_turn=ended)
    return after, (ended,)
