"""Players' names, made safe to show in a page, a terminal or a log."""

import unicodedata
from collections.abc import Iterable
from typing import Final

MAX_NAME: Final = 20

_JOINERS: Final = "\u200c\u200d"  # Invisible, but Persian words and family emoji need them.
_BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0"  # Letters by category that show as nothing.
_MAX_MARKS: Final = 3  # Enough for any script; a tall stack of accents would cover other text.


def printable(text: str) -> str:
    """`text` on one line, without characters that could steer a terminal or reverse a sentence."""
    spaced = (" " if char.isspace() or char in _BLANKS else char for char in text)
    return "".join(
        char
        for char in spaced
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


def tidy_name(raw: str) -> str:
    """A name as it is shown: printable, trimmed and short. Empty if nothing is left of it."""
    kept, marks = [], 0
    for char in unicodedata.normalize("NFC", printable(raw)):
        marks = marks + 1 if unicodedata.category(char) in ("Mn", "Me") else 0
        if marks <= _MAX_MARKS:
            kept.append(char)
    return " ".join("".join(kept).split()).strip(f" {_JOINERS}")[:MAX_NAME].rstrip()


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if it could be mistaken for one that is taken."""
    lookalikes = {_skeleton(other) for other in taken}
    candidate, number = name, 1
    while _skeleton(candidate) in lookalikes:
        number += 1
        suffix = f" {number}"
        candidate = name[: MAX_NAME - len(suffix)].rstrip() + suffix
    return candidate


def _skeleton(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if char not in _JOINERS)
