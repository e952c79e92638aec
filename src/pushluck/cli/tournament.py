"""`pushluck tournament`."""

from pathlib import Path

import click

from pushluck import lab
from pushluck.cli import flags, lab_flags, suggest
from pushluck.cli.lab_output import Output


@click.command(context_settings=lab_flags.LOOSE_BOTS)
@lab_flags.game
@click.option(
    "--bots",
    multiple=True,
    required=True,
    shell_complete=suggest.bots,
    metavar="A,B,...",
    help="Built in, file.py[:Class], or a folder.",
)
@click.option("--seats", default=2, metavar="N", help="Bots at each table.")
@click.option("--games", type=int, metavar="N", help="In all. Default: 500 or more for each bot.")
@flags.seed
@flags.option
@lab_flags.jobs
@lab_flags.as_json
@lab_flags.as_csv
@lab_flags.plot
@lab_flags.records
@lab_flags.keep
@lab_flags.timeout
@lab_flags.max_moves
@lab_flags.ray
def tournament(
    game: str,
    bots: tuple[str, ...],
    seats: int,
    games: int | None,
    seed: int | None,
    option: tuple[str, ...],
    jobs: int | None,
    as_json: bool,
    as_csv: bool,
    plot: Path | None,
    records: Path | None,
    keep: str | None,
    timeout: float | None,
    max_moves: int | None,
    ray: str | None,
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
            lab_flags.all_bots(bots),
            seats,
            games=games,
            seed=seed,
            options=flags.parse_pairs(option),
            jobs=jobs,
            records=records,
            keep=keep,
            timeout=timeout,
            max_moves=max_moves,
            ray=ray,
        )
    )
