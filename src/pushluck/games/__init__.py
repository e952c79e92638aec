"""The games. A new one needs a folder here and a line in `_MODULES`."""

from importlib import import_module

from pushluck.engine.errors import RecordError, SetupError, quoted
from pushluck.engine.game import AnyGame
from pushluck.engine.options import one_of
from pushluck.engine.record import Record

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


def game_seen_in(view: object) -> AnyGame:
    """The game that a view is of. Raises `SetupError` if it is no view."""
    for game in map(find_game, GAME_NAMES):
        if isinstance(view, game.view_type):
            return game
    raise SetupError(f"{quoted(view)} is not a view. Pass the one that `choose` was given.")


def game_of(record: Record) -> AnyGame:
    """The game that a record is of. Raises `RecordError` if there is none of that name."""
    try:
        return find_game(record.header.game)
    except SetupError as error:
        raise RecordError(f"Line {record.header_line}: {error}") from None
