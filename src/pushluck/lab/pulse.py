"""A worker's sign of life: three numbers in memory that it shares with its parent.

After them in the file, a worker that is ending writes its stacks.
"""

import mmap
from pathlib import Path
from typing import Final

GAME, MOVE, SEAT = range(3)
SIZE: Final = 3 * 8

RESTING: Final = -1
"""As the seat: no bot is at work."""
BUILDING: Final = -1
"""As the move: the seat's bot is being imported or built."""


def open_pulse(path: Path) -> memoryview:
    """The numbers in that file. Writing one costs no system call."""
    with path.open("r+b") as file:
        return memoryview(mmap.mmap(file.fileno(), SIZE)).cast("q")
