"""The games. A new one needs a folder here and a line in `_MODULES`."""

from importlib import import_module

from pushluck.engine.game import AnyGame
from pushluck.engine.options import one_of

# Imported on first use, so that Pig does not wait for Snake Oil's books.
_MODULES = {
    "pig": "pushluck.games.pig.game",
    "snake-oil": "pushluck.games.snake_oil.game",
}

GAME_NAMES = tuple(_MODULES)


def find_game(name: str) -> AnyGame:
    """The game of that name. Raises `SetupError` if there is none."""
    game: AnyGame = import_module(_MODULES[one_of("The game", name, GAME_NAMES)]).GAME
    return game
