"""What the commands that work on a server's database share."""

import re
from pathlib import Path

from pushluck.engine.errors import PushluckError, SetupError
from pushluck.storage.opening import Database, postgres_at
from pushluck.storage.paths import default_database


def locate(db: str | None) -> Database:
    """The database that `--db` means."""
    if not db:
        return default_database()
    if db.strip().lower().startswith(("postgres:", "postgresql:")):
        return postgres_at(db.strip())
    if re.search(r"://|(^|\s)(host|dbname|user|password) *=", db):  # It may hold a password.
        raise SetupError("--db takes the path of a SQLite file, or a postgresql:// URL.")
    return Path(db).expanduser()


def check_target(file: Path, database: Database, *, force: bool) -> None:
    """Refuse to write over a file unasked, or over the database at all."""
    suffixes = ("", "-wal", "-shm", "-lock")
    own = [Path(f"{database.resolve()}{end}") for end in suffixes if isinstance(database, Path)]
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
