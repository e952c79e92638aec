"""`pushluck simulate`."""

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
    help="One seat for each: built in, or file.py[:Class].",
)
@click.option("--games", type=int, metavar="N", help="How many to play. Default: 1000.")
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
def simulate(
    game: str,
    bots: tuple[str, ...],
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
            lab_flags.all_bots(bots),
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
