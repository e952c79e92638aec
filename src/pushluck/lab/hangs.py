"""Where a bot hung, from the stacks that `faulthandler` wrote as its worker ended.

The line that a busy bot is on changes from one instant to the next, and a seed must give one
result. So the place is the loop or the recursion around that line, which stays put.
"""

import ast
import re
from importlib.util import decode_source
from pathlib import Path
from typing import Final

from msgspec import Struct

from pushluck.bots.loading import is_utf16
from pushluck.lab.faults import is_the_bots, place

_FRAME: Final = re.compile(r'File "(.+)", line ([0-9]+) in (\S+)')
_ESCAPE: Final = re.compile(r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})")
_COMPREHENSIONS: Final = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_LOOPS: Final = (ast.While, ast.For, *_COMPREHENSIONS, ast.Lambda)
"""A lambda is the body of a loop that `max` or `sorted` runs."""


class _Frame(Struct, frozen=True):
    """A call under way: its line, and the first lines of its function and outermost loop."""

    file: str
    source: list[str]
    line: int
    function: int | None = None
    loop: int | None = None

    def at(self, line: int) -> str:
        """The place of a line of this file."""
        return place(self.file, line, "".join(self.source[line - 1 : line]))


def stuck_at(stacks: str) -> str:
    """The bot's outermost loop or recursion, or else its own line that waits. Empty if unknown."""
    main_thread = stacks.rpartition("(most recent call first):")[2]  # The oldest comes last.
    calls = [
        (_unescaped(file), int(line))
        for file, line, name in _FRAME.findall(main_thread)
        if name == "<module>" or not name.startswith("<")  # The rest are part of their caller.
    ]
    parsed = {file: _parse(file) for file in dict(calls) if is_the_bots(file)}
    frames = [_frame(file, line, *parsed[file]) for file, line in reversed(calls) if file in parsed]
    functions = [(frame.file, frame.function) for frame in frames]
    for frame in frames:
        if frame.function and functions.count((frame.file, frame.function)) > 1:
            return frame.at(frame.function)
        if frame.loop:
            return frame.at(frame.loop)
    return frames[-1].at(frames[-1].line) if frames else ""


def _unescaped(file: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[0][2:], 16)), file)


def _parse(file: str) -> tuple[list[str], ast.Module]:
    try:
        code = Path(file).read_bytes()
        source = Path(file).read_text("utf-16") if is_utf16(code) else decode_source(code)
        return source.split("\n"), ast.parse(source, file)
    except (OSError, SyntaxError, ValueError):  # Moved or edited since it was loaded.
        return [], ast.parse("")


def _frame(file: str, line: int, source: list[str], tree: ast.Module) -> _Frame:
    function = loop = None
    for node in ast.walk(tree):  # From the outside in.
        if isinstance(node, ast.FunctionDef) and _spans(node, line):
            function, loop = node.lineno, None
        elif isinstance(node, _LOOPS) and _spans(node, line):
            loop = loop or node.lineno
    return _Frame(file, source, line, function, loop)


def _spans(node: ast.stmt | ast.expr, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or node.lineno)
