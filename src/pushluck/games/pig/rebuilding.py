"""From a view back to a state. Pig hides nothing, so there is nothing to guess."""

from pushluck.engine.game import Guess
from pushluck.games.pig.options import Options
from pushluck.games.pig.rules import State
from pushluck.games.pig.view import View


def rebuild(view: View, _viewer: int, _guess: Guess) -> State:
    """The state of the game in play that `view` shows."""
    return State(
        Options(rules=view.rules, target=view.target),
        view.seats,
        view.current,
        view.turn,
        view.turn_total,
        view.rolls,
        last_turn=view.last_turn,
    )
