"""Flags that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from pushluck.engine.errors import SetupError, quoted

# Counts are taken as text, so that a wrong one is answered with the game's own valid choices.
Players = Annotated[
    str | None,
    typer.Option(metavar="N", help="People at this keyboard. One, if only --bot is given."),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Make the luck repeatable.")]
Record = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Save the game here, and not in the data folder."),
]
Coach = Annotated[bool, typer.Option("--coach", help="Let anyone type c at a question for advice.")]


def parse_pairs(pairs: Iterable[str]) -> dict[str, object]:
    """The options given as `-o key=value`."""
    options: dict[str, object] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise SetupError(f"Write -o as key=value, such as -o books=1, not {quoted(pair)}.")
        options[key] = value
    return options
