"""How long Pig in the terminal takes to ask its first question, against `python -c pass`."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final

from benchmarks.targets import Target, positive, run_parts

MOST: Final = 15
QUESTIONS: Final = {"pig": "How many players", "pig --bot hold-at-20": "Enter to roll"}

Environment = Mapping[str, str]


def cpu_until(words: str, command: Sequence[str], environment: Environment) -> float:
    """The seconds of CPU that a command takes to print `words`, or to end if they are empty."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as process:
        if not words:
            os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        elif not any(words in line for line in process.stdout or ()):
            sys.exit(f"{' '.join(command)} never asked {words!r}.")
        nanoseconds = Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]
        process.communicate()
    return int(nanoseconds) / 1e9


def pig(arguments: argparse.Namespace) -> Iterator[Target]:
    """Start each command in turn, round after round, and compare their quickest starts."""
    pushluck = str(Path(sys.executable).with_name("pushluck"))
    commands = {"python -c pass": ("", [sys.executable, "-c", "pass"])} | {
        f"pushluck {typed}": (words, [pushluck, *typed.split()])
        for typed, words in QUESTIONS.items()
    }
    with tempfile.TemporaryDirectory() as folder:
        # An installed package is compiled once, not at every start.
        environment = os.environ | {"PUSHLUCK_DATA_DIR": folder, "PYTHONDONTWRITEBYTECODE": ""}
        rounds = [
            [cpu_until(words, command, environment) for words, command in commands.values()]
            for _ in range(arguments.rounds)
        ]
    quickest = dict(zip(commands, map(min, zip(*rounds, strict=True)), strict=True))
    python = quickest.pop("python -c pass")
    print(f"python -c pass: {python * 1000:.1f} ms")
    for name, seconds in quickest.items():
        yield Target(f"{name} ({seconds * 1000:.0f} ms)", seconds / python, "at most", MOST)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=positive(int), default=30, help="starts of each command")
    run_parts(parser, {"pig": pig})
