"""Play, learn and study push-your-luck games: Pig and Snake Oil."""

from pushluck.bots import load_bot
from pushluck.engine.errors import IllegalAction, PushluckError, RecordError, SetupError
from pushluck.match import Match

__all__ = ["IllegalAction", "Match", "PushluckError", "RecordError", "SetupError", "load_bot"]
