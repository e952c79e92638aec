"""Picking a game up from one seat's view of it."""

from typing import Any

from pushluck.engine.chance import Source, deal
from pushluck.engine.errors import SetupError, quoted
from pushluck.engine.fold import Position
from pushluck.engine.game import AnyGame
from pushluck.engine.prompts import Prompt


def rebuild(game: AnyGame, view: Any, prompt: Prompt, source: Source) -> Position:
    """A position that gives the prompt's seat this view and prompt. `source` fills in secrets."""
    seats = len(view.seats)
    if not isinstance(prompt, Prompt) or prompt.seat not in range(seats):
        raise _mismatch(prompt)
    streams = [0] * (seats + 1)
    state = game.rebuild(view, prompt.seat, lambda secret: deal(source, secret, streams))
    asked = game.prompt(state, prompt.seat)
    if asked is None or (asked.kind, asked.actions) != (prompt.kind, prompt.actions):
        raise _mismatch(prompt)
    return Position(game, state, tuple(streams), (), ())


def _mismatch(prompt: object) -> SetupError:
    return SetupError(
        f"{quoted(prompt)} is not a prompt that is open in this view. "
        "Pass a seat's prompt and that seat's view, both from the same moment."
    )
