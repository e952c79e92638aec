"""Where `--record` saves its games."""

import os
import re
from pathlib import Path

from pushluck.engine.errors import RecordError


def check_writable(path: Path) -> None:
    """Refuse a path now, rather than lose a game at its end. An existing file is left as it is."""
    import tempfile

    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise RecordError(f"Cannot save {path}: it is not a writable file. Choose another.")
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise RecordError(f"Cannot save {path}: {error.strerror}. Choose another path.") from None


def next_free(path: Path) -> Path:
    """`game.jsonl` leads to `game.2.jsonl`, or to the first such name that is not taken."""
    stem, number = re.sub(r"\.[0-9]+$", "", path.stem), 2
    while (candidate := path.with_name(f"{stem}.{number}{path.suffix}")).exists():
        number += 1
    return candidate
