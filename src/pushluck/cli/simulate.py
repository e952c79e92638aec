"""`pushluck simulate`."""

from typing import Annotated

import typer

from pushluck import lab
from pushluck.cli import lab_flags as flags
from pushluck.cli.flags import Seed, parse_pairs
from pushluck.cli.lab_output import Output


def simulate(
    game: flags.Game,
    bots: Annotated[
        list[str],
        typer.Option(metavar="A,B,...", help="One seat for each: built in, or file.py[:Class]."),
    ],
    games: Annotated[
        int | None, typer.Option(metavar="N", help="How many to play. Default: 1000.")
    ] = None,
    seed: Seed = None,
    option: flags.Options = None,
    jobs: flags.Jobs = None,
    as_json: flags.Json = False,
    as_csv: flags.Csv = False,
    plot: flags.Plot = None,
    records: flags.Records = None,
    keep: flags.Keep = None,
    timeout: flags.Timeout = None,
    max_moves: flags.MaxMoves = None,
    ray: flags.Ray = None,
) -> None:
    """Play bots against each other, and see if one is really better.

    Seats rotate. A bot is trusted code, not sandboxed. With --games 1, you see what bots print.

    \b
    Examples:
      pushluck simulate pig --bots hold-at-20,hold-at-25 -o rules=classic
      pushluck simulate snake-oil --bots my_bot.py,steady --plot wins.png
      pushluck simulate pig --bots my_bot.py,expert --records lost --keep losses
    """
    Output(as_json, as_csv, plot, records, ranked=False).show(
        lambda: lab.simulate(
            game,
            bots,
            games=games,
            seed=seed,
            options=parse_pairs(option or ()),
            jobs=jobs,
            records=records,
            keep=keep,
            timeout=timeout,
            max_moves=max_moves,
            ray=ray,
        )
    )
