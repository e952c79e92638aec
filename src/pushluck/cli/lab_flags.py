"""The flags that `simulate` and `tournament` share."""

import click

from pushluck.cli import flags, suggest

game = click.argument("game", shell_complete=suggest.games, help="pig or snake-oil.")
jobs = click.option("--jobs", type=int, metavar="N", help="Worker processes. Default: one a core.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
as_csv = click.option(
    "--csv", "as_csv", is_flag=True, help="Print the standings as CSV, for a spreadsheet."
)
plot = click.option(
    "--plot", type=flags.PATH, metavar="FILE", help="Draw wins and scores to a .png, .svg or .pdf."
)
records = click.option(
    "--records", type=flags.PATH, metavar="FOLDER", help="Save records of games here."
)
keep = click.option(
    "--keep",
    metavar="WHICH",
    help="The games to save: numbers such as 1-10 (the default), forfeits, unfinished, "
    "losses (of the first bot) or all.",
)
timeout = click.option(
    "--timeout", type=float, metavar="SECONDS", help="A bot's time for a decision. Default: 10."
)
max_moves = click.option(
    "--max-moves",
    type=int,
    metavar="N",
    help="Leave a game unfinished after this. Default: 5000 a seat.",
)
ray = click.option("--ray", metavar="ADDRESS", help="Play on this Ray cluster.")


LOOSE_BOTS = {"allow_extra_args": True}
"""The shell splits `--bots a.py, b.py` and `--bots entries/*.py` into several words."""


def all_bots(bots: tuple[str, ...]) -> tuple[str, ...]:
    """What `--bots` was given, and then the words that the shell split off it."""
    return (*bots, *click.get_current_context().args)
