"""Where pushluck keeps a user's files."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_dir() -> Path:
    """The user's data folder, or `PUSHLUCK_DATA_DIR`. It may not exist yet."""
    chosen = os.environ.get("PUSHLUCK_DATA_DIR")
    return Path(chosen).expanduser() if chosen else user_data_path("pushluck", appauthor=False)


def default_database() -> Path:
    """The SQLite file that `serve` uses unless it is told otherwise."""
    return data_dir() / "tables.db"
