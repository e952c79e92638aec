"""The bot that plays any game, badly."""

from random import Random

from pushluck.engine.prompts import Prompt


class RandomBot:
    """Picks evenly among the legal actions."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: object, prompt: Prompt) -> str:
        """Any action is as good as another."""
        return self._rng.choice(prompt.actions)
