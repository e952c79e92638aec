"""`pushluck snake-oil`."""

from typing import Annotated

import typer

from pushluck.cli.flags import Coach, Players, Record, Seed, parse_pairs


def snake_oil(
    players: Players = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help="Add a bot: expert, apprentice, steady, cautious, random or file.py:Class. "
            "Repeatable.",
        ),
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option("--option", "-o", metavar="K=V", help="Set a game option. Repeatable."),
    ] = None,
    seed: Seed = None,
    record: Record = None,
    coach: Coach = False,
) -> None:
    """Play Snake Oil in the terminal.

    Answer with a choice's number, name or first letter. Type ? for the rules.

    \b
    Game options, each set with -o:
      books=N             The book set of every colour, 1 to 4. Default: 1.
      books.COLOUR=N      The set of green, blue, red, yellow or purple alone.
      fortune_cards=true  Each round opens with a card for everyone.
      test_tubes=true     A droplet step may win a tube's prize instead.

    \b
    Examples:
      pushluck snake-oil --bot steady
      pushluck snake-oil --bot expert --coach
      pushluck snake-oil --bot steady -o books=2 -o fortune_cards=true
      pushluck snake-oil --players 2 --bot cautious --record game.jsonl
      pushluck snake-oil --players 0 --bot steady --bot random
    """
    from pushluck.terminal.flow import play_games
    from pushluck.terminal.setup import Setup
    from pushluck.terminal.snake_oil.flow import play_snake_oil

    setup = Setup.from_flags(
        "snake-oil", players, bot or (), parse_pairs(option or ()), seed, record, coach
    )
    play_games(setup, play_snake_oil)
