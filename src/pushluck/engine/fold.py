"""The fold itself: one decision, then every chance step that it brings due."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from msgspec import Struct

from pushluck.engine.chance import Source, deal
from pushluck.engine.errors import IllegalAction, quoted
from pushluck.engine.events import Event
from pushluck.engine.game import AnyGame, Result
from pushluck.engine.options import whole_number
from pushluck.engine.prompts import Briefing, Prompt, legal_action


class Decision(Struct, frozen=True, tag="act", gc=False):
    """A step: a seat answered its prompt."""

    seat: int
    action: str


class Outcome(Struct, frozen=True, tag="chance", gc=False):
    """A step: chance had its say."""

    kind: str
    seat: int | None
    outcome: str


Step: TypeAlias = Decision | Outcome


class Position(Struct, frozen=True, gc=False):
    """A game between decisions, with the steps and events that brought it here from the last."""

    game: AnyGame
    state: Any
    streams: tuple[int, ...]
    """Chance steps so far in each seat's stream, and last in the table's own."""
    steps: tuple[Step, ...]
    events: tuple[Event, ...]

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.streams) - 1

    @property
    def result(self) -> Result | None:
        """How the game ended, if it has."""
        winners = self.game.winners(self.state)
        return Result(self.game.scores(self.state), winners) if winners else None

    def prompts(self) -> list[Prompt]:
        """The open prompts, in seat order."""
        prompt_for, state = self.game.prompt, self.state
        return [prompt for seat in range(self.players) if (prompt := prompt_for(state, seat))]

    def briefing(self, seat: int) -> Briefing[Any] | None:
        """The seat's prompt, worded for a person."""
        prompt = self.game.prompt(self.state, seat)
        return None if prompt is None else self.game.brief(self.state, prompt)


def start(game: AnyGame, players: int, options: object, source: Source) -> Position:
    """Set up a game and run it up to its first decision."""
    players = whole_number(f"Players of {game.title}", players, game.players[0], game.players[-1])
    state, events = game.start(players, options)
    return _run_chance(game, state, (0,) * (players + 1), (), events, source)


def advance(position: Position, seat: int, action: str, source: Source) -> Position:
    """The position after `seat` takes `action`. Raises `IllegalAction` if it may not."""
    game = position.game
    seated = type(seat) is int and 0 <= seat < len(position.streams) - 1
    prompt = game.prompt(position.state, seat) if seated else None
    if prompt is None or (legal := legal_action(prompt, action)) is None:
        raise IllegalAction(_refusal(position, seat, action, prompt))
    state, events = game.act(position.state, seat, legal)
    return _run_chance(game, state, position.streams, (Decision(seat, legal),), events, source)


def outcomes_of(steps: Iterable[Step]) -> tuple[str, ...]:
    """What chance decided in `steps`."""
    return tuple(step.outcome for step in steps if isinstance(step, Outcome))


def _run_chance(
    game: AnyGame,
    state: object,
    streams: tuple[int, ...],
    steps: tuple[Step, ...],
    events: tuple[Event, ...],
    source: Source,
) -> Position:
    counts = list(streams)
    while due := game.chance(state):
        outcome = deal(source, due, counts)
        state, more = game.resolve(state, outcome)
        steps += (Outcome(due.kind, due.seat, outcome),)
        events += more
    return Position(game, state, tuple(counts), steps, events)


def _refusal(position: Position, seat: object, action: object, prompt: Prompt | None) -> str:
    if position.result:
        return "The game is over."
    if type(seat) is not int:
        return f"A seat is a plain int, not {quoted(seat)}. Pass prompt.seat."
    if prompt is None:
        awaited = ", ".join(str(prompt.seat) for prompt in position.prompts())
        return f"Seat {quoted(seat)} has nothing to decide now. The game waits for seat {awaited}."
    blocked = position.game.brief(position.state, prompt).blocked
    reason = blocked.get(str(action), f"{quoted(action)} is not an answer to this question.")
    return f"{reason} Choose from: {', '.join(prompt.actions)}."
