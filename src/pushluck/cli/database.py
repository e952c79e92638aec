"""What the commands that work on a server's database share."""

from pathlib import Path
from typing import Annotated

import typer

from pushluck.engine.errors import PushluckError, SetupError
from pushluck.storage.paths import default_database

Db = Annotated[
    str | None,
    typer.Option(
        "--db", envvar="PUSHLUCK_DB", metavar="PATH", help="SQLite file; by default the server's."
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")]


def database_path(db: str | None) -> Path:
    """The file that `--db` means."""
    if db and "://" in db:
        raise SetupError("--db takes the path of a SQLite file, not a URL.")
    return Path(db).expanduser() if db else default_database()


def check_target(file: Path, database: Path, *, force: bool) -> None:
    """Refuse to write over a file unasked, or over the database at all."""
    own = {Path(f"{database.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-lock")}
    try:
        if file.resolve() in own:
            raise PushluckError(f"{file} is the database's own file. Choose another name.")
        if file.exists() and not file.is_file():
            raise PushluckError(f"{file} is not a file. Give the name of a file to write.")
        if file.exists() and not force:
            raise PushluckError(f"{file} already exists. Choose another name, or add --force.")
    except OSError as error:
        raise PushluckError(f"Cannot save {file}: {error.strerror}. Choose another path.") from None


def counted(number: int, noun: str) -> str:
    """Such as `1 game` or `1,200 games`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
