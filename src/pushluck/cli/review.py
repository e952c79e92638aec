"""`pushluck review`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from pushluck.engine import record as records


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the grades and every decision as JSON.")
    ] = False,
) -> None:
    """Grade a saved game: was it luck or skill?

    On a terminal you can step through the decisions, and try them again.

    \b
    Examples:
      pushluck review game.jsonl
      pushluck review game.jsonl --json
    """
    from pushluck.terminal.review.flow import review_with_progress, show_review
    from pushluck.terminal.screen import Screen

    record = records.read(file)
    if as_json:
        print(msgspec.json.encode(review_with_progress(record)).decode())
        return
    with suppress(EOFError):
        show_review(Screen(paced=False), record)
