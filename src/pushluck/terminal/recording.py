"""Saving games: where `--record` says, or else in the data folder."""

import os
import re
import shlex
import time
from contextlib import suppress
from pathlib import Path

from pushluck.engine import record as records
from pushluck.engine.errors import RecordError
from pushluck.games import game_of
from pushluck.match import Match
from pushluck.names import printable
from pushluck.terminal.screen import Screen


class Recorder:
    """Keeps one game on disk. `path` is None until there is a file to speak of."""

    def __init__(self, match: Match, screen: Screen, chosen: Path | None) -> None:
        self._match, self._screen, self._chosen = match, screen, chosen
        self._given_up = False
        self.path = chosen

    def save(self) -> None:
        """Write the game so far. A save that nobody asked for never stops the game."""
        if self._chosen:
            self._match.save(self._chosen)
        elif not self._given_up:
            folder = _games_folder()
            try:
                self.path = self.path or _claim_name(folder, self._match.game)
                self._match.save(self.path)
            except (OSError, RecordError):
                self.path, self._given_up = None, True
                self._screen.hint(
                    f"This game is not being saved: cannot write to {printable(str(folder))}. "
                    "Next time, use --record FILE or set PUSHLUCK_DATA_DIR."
                )

    def say_where(self) -> None:
        """Name the file, and the command that reviews it."""
        if self.path:
            say_where(self._screen, self.path)


def keep(record: records.Record) -> Path:
    """Save a game that was played elsewhere, unless the data folder has it already."""
    folder, game, data = _games_folder(), game_of(record).name, records.encode(record)
    try:
        for path in folder.glob(f"{game}-*.jsonl"):
            with suppress(OSError):
                if path.stat().st_size == len(data) and path.read_bytes() == data:
                    return path
        records.write(record, path := _claim_name(folder, game))
    except (OSError, RecordError):
        raise RecordError(
            f"Cannot write to {printable(str(folder))}. Set PUSHLUCK_DATA_DIR to another folder."
        ) from None
    return path


def say_where(screen: Screen, saved: Path) -> None:
    """Name a game's file, and the command that reviews it."""
    path = printable(str(saved))
    argument = f'"{path}"' if os.name == "nt" else shlex.quote(path)
    screen.say((f"\nSaved to {path}", "dim"))
    screen.say((f"Review it with: pushluck review {argument}", "dim"))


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


def _games_folder() -> Path:
    from pushluck.storage.paths import data_dir

    return data_dir() / "games"


def _claim_name(folder: Path, game: str) -> Path:
    """A new, empty file, so that two games begun in one second do not share a name."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{game}-{time.strftime('%Y-%m-%d-%H%M%S')}.jsonl"
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = next_free(path)
        else:
            return path
