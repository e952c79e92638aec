"""The bots that follow a game's advisor."""

from random import Random
from typing import ClassVar

from pushluck.advisors import advisor_for, best_of
from pushluck.engine.prompts import Prompt


class _Expert:
    game: ClassVar[str]

    def __init__(self) -> None:
        self._advisor = advisor_for(self.game)

    def choose(self, view: object, prompt: Prompt) -> str:
        """The action that the coach would name."""
        if len(prompt.actions) == 1:
            return prompt.actions[0]
        return best_of(self._weigh(view, prompt))

    def _weigh(self, view: object, prompt: Prompt) -> dict[str, float]:
        return self._advisor.values(view, prompt)


class _Apprentice(_Expert):
    """Misjudges every value a little, so its mistakes are the plausible ones."""

    blur: ClassVar[float]

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def _weigh(self, view: object, prompt: Prompt) -> dict[str, float]:
        values = super()._weigh(view, prompt)
        return {action: self._rng.gauss(value, self.blur) for action, value in values.items()}


class PigExpert(_Expert):
    """Plays Pig as well as it can be played."""

    game = "pig"


class PigApprentice(_Apprentice):
    """Plays Pig by feel."""

    game = "pig"
    blur = 0.03


class SnakeOilExpert(_Expert):
    """Searches its bag, shops by learned values, and plays for the win."""

    game = "snake-oil"


class SnakeOilApprentice(_Apprentice):
    """Plays Snake Oil by feel."""

    game = "snake-oil"
    blur = 0.4
