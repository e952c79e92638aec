"""`pushluck pig`."""

from typing import Annotated

import typer

from pushluck.cli.flags import Coach, Players, Record, Seed


def pig(
    players: Players = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help="Add a bot: expert, apprentice, hold-at-N, random or file.py:Class. Repeatable.",
        ),
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="R",
            help="wipeout (the default): a 1 takes your whole score. classic: only the turn's.",
        ),
    ] = None,
    target: Annotated[
        str | None,
        typer.Option(metavar="N", help="The score that wins: 50 in wipeout, 100 in classic."),
    ] = None,
    seed: Seed = None,
    record: Record = None,
    coach: Coach = False,
) -> None:
    """Play Pig in the terminal.

    \b
    Examples:
      pushluck pig
      pushluck pig --bot expert --rules classic --coach
      pushluck pig --players 3 --target 30 --record game.jsonl
    """
    from pushluck.terminal.flow import play_games
    from pushluck.terminal.pig.flow import play_pig
    from pushluck.terminal.setup import Setup

    given = {"rules": rules, "target": target}
    options = {key: value for key, value in given.items() if value is not None}
    setup = Setup.from_flags("pig", players, bot or (), options, seed, record, coach)
    play_games(setup, play_pig)
