"""`pushluck tournament`."""

from typing import Annotated

import typer

from pushluck import lab
from pushluck.cli import lab_flags as flags
from pushluck.cli.flags import Seed, parse_pairs
from pushluck.cli.lab_output import Output


def tournament(
    game: flags.Game,
    bots: Annotated[
        list[str],
        typer.Option(metavar="A,B,...", help="Built in, file.py[:Class], or a folder."),
    ],
    seats: Annotated[int, typer.Option(metavar="N", help="Bots at each table.")] = 2,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="In all. Default: 500 or more for each bot.")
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
    """Rank any number of bots, or a folder of them.

    Opponents and seats are balanced. A bot is trusted code, not sandboxed.

    \b
    Examples:
      pushluck tournament pig --bots random,hold-at-10,hold-at-20,expert
      pushluck tournament snake-oil --bots entries/,steady --seats 4
      pushluck tournament pig --bots entries/ --csv > ranks.csv
    """
    Output(as_json, as_csv, plot, records, ranked=True).show(
        lambda: lab.tournament(
            game,
            bots,
            seats,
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
