"""`pushluck backup`."""

from pathlib import Path

import click

from pushluck.cli import flags
from pushluck.cli.database import check_target, counted, locate
from pushluck.engine.errors import SetupError
from pushluck.names import printable


@click.command()
@click.argument("file", type=flags.PATH, help="Where to write the copy.")
@flags.force
@flags.db
def backup(file: Path, force: bool, db: str | None) -> None:
    """Copy the server's games to one file, even while it runs.

    The copy is checked, and is a database like any other: give it to --db to use it.

    \b
    Examples:
      pushluck backup friday.db
      pushluck backup nightly.db --force --db /srv/pushluck/tables.db
    """
    from pushluck.storage.backup import back_up

    database = locate(db)
    if not isinstance(database, Path):
        raise SetupError(
            "This command copies SQLite files. For PostgreSQL, run: "
            "pg_dump --format=custom --schema=pushluck --file=FILE URL"
        )
    check_target(file, database, force=force)
    games = counted(back_up(database, file), "game")
    print(printable(f"Saved {games} to {file}, and checked the copy."))
