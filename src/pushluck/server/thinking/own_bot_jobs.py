"""What the worker of a host's own bot is asked to do.

Only plain strings go back, because unpickling anything of the bot's would run it in the server.
"""

import builtins
import traceback
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final, NoReturn

from pushluck.bots import Bot, load_bot
from pushluck.engine.errors import PushluckError, quoted
from pushluck.engine.prompts import Prompt

KEPT_SEATS: Final = 256


def check(game: str, source: str) -> None:
    """Raise unless the bot can be built."""
    _build(game, source)


def choose(
    game: str,
    source: str,
    seat: Hashable,
    view: object,
    prompt: Prompt,
    progress: Callable[[float], None],
) -> str:
    """The legal answer of the instance that plays `seat`."""
    bot = _seated(game, source, seat)
    progress(0)  # Loading does not count against the move.
    legal = tuple(prompt.actions)
    try:
        action = bot.choose(view, prompt)
    except BaseException as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise PushluckError(f"it raised {error!r} at {place.filename}:{place.lineno}") from None
    if not (isinstance(action, str) and action in legal):
        raise PushluckError(f"it chose {quoted(action)}, which is not one of {', '.join(legal)}")
    return legal[legal.index(action)]


@lru_cache(maxsize=KEPT_SEATS)
def _seated(game: str, source: str, _seat: Hashable) -> Bot:
    return _build(game, source)


def _build(game: str, source: str) -> Bot:
    builtins.input = _no_keyboard
    return load_bot(game, source)


def _no_keyboard(_question: object = "", /) -> NoReturn:
    raise EOFError("nobody can answer input() on a server")
