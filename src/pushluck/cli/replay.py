"""`pushluck replay`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from pushluck.engine import record as records
from pushluck.engine.replay import replay as positions_of
from pushluck.games import find_game
from pushluck.match import Match


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the game, finished, scores and winners.")
    ] = False,
) -> None:
    """Retell a saved game.

    \b
    Examples:
      pushluck replay game.jsonl
      pushluck replay game.jsonl --json
    """
    match = Match.load(file)  # Checks every step, so that a damaged record is not half told.
    if as_json:
        summary = {key: getattr(match, key) for key in ("game", "finished", "scores", "winners")}
        print(msgspec.json.encode(summary).decode())
        return

    from pushluck.terminal.presenter import presenter_for
    from pushluck.terminal.retelling import retell
    from pushluck.terminal.screen import Screen

    presenter = presenter_for(match.game, Screen(paced=False), match.names)
    retell(presenter, positions_of(find_game(match.game), records.read(file)))
