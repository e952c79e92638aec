"""Pig's baseline bot. It is a fixed yardstick, so its play never changes."""

from pushluck.engine.prompts import Prompt
from pushluck.games.pig.rules import HOLD, ROLL
from pushluck.games.pig.view import View


class HoldAt:
    """Rolls until the turn total reaches `threshold`."""

    def __init__(self, threshold: int) -> None:
        self._threshold = threshold

    def choose(self, view: View, prompt: Prompt) -> str:
        """Hold as soon as the turn total is enough."""
        return HOLD if view.turn_total >= self._threshold and HOLD in prompt.actions else ROLL
