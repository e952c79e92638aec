"""How the advisor plays while it is being trained."""

from pushluck.advisors import Advisor, best_of
from pushluck.engine.prompts import Prompt
from pushluck.games.snake_oil.brewing import DRAW
from pushluck.games.snake_oil.seat import bust_odds
from pushluck.games.snake_oil.view import View


def quick_choice(advisor: Advisor, view: View, prompt: Prompt) -> str:
    """Take a safe draw without thinking. That is nearly always right, and it halves the time."""
    if DRAW in prompt.actions and not bust_odds(view.seats[prompt.seat])[0]:
        return DRAW
    return best_of(advisor.values(view, prompt))
