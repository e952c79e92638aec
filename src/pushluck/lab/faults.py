"""Putting a bot's failure into words."""

import sysconfig
import traceback
from difflib import get_close_matches
from pathlib import Path
from typing import Final

from pushluck.engine.errors import SetupError
from pushluck.lab.playing import Foul
from pushluck.names import printable

_LONGEST: Final = 200
_NOT_THE_BOTS: Final = (
    "<",
    str(Path(__file__).parent.parent),
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
)


def explain(error: BaseException) -> tuple[str, str, str]:
    """The kind of failure, what the bot did, and the line of its own code that did it."""
    if isinstance(error, Foul):
        kind, reason, *where_stuck = error.args
        return kind, _line(reason), "".join(where_stuck)
    if isinstance(error, SetupError) and error.__cause__:
        error = error.__cause__
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename:
        where = place(error.filename, error.lineno, error.text)
        return kind, _line(f"raised {kind}: {error.msg}"), where
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_the_bots(frame.filename)]
    where = place(own[-1].filename, own[-1].lineno, own[-1].line) if own else ""
    if isinstance(error, EOFError) and "input(" in where:
        return kind, "called input(), but nobody types to a bot", where
    said = traceback.TracebackException(type(error), error, None, compact=True)
    reason = _line(f"raised {kind}: {said}".removesuffix(": "))
    return kind, reason + _hint(error, reason, where), where


def is_the_bots(file: str) -> bool:
    """Whether a bot's author wrote the file, which is so unless it is Python's or a library's."""
    return not file.startswith(_NOT_THE_BOTS)


def place(file: str, line: int | None, code: str | None) -> str:
    """A line of code, without its folder, which differs between the machines of a cluster."""
    return _line(f"{Path(file).name}, line {line}: {(code or '').strip()}".removesuffix(": "))


def _hint(error: BaseException, said: str, where: str) -> str:
    """The fix for a beginner's slip that Python's own words leave obscure, if this is one."""
    if isinstance(error, TypeError) and not where and "choose()" in said:
        return ". Write it as choose(self, view, prompt)"
    if isinstance(error, AttributeError) and type(error.obj).__module__.startswith("pushluck."):
        public = [name for name in dir(error.obj) if not name.startswith("_")]
        if close := get_close_matches(error.name or "", public, n=1):
            return f". Did you mean {close[0]!r}?"
    return ""


def _line(text: str) -> str:
    return printable(text if len(text) <= _LONGEST else f"{text[: _LONGEST - 3]}...")
