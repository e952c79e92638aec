"""The `pushluck` command, and how its failures reach a person."""

import io
import os
import sys
from typing import Final

from pushluck.engine.errors import PushluckError, SetupError

FAILED: Final = 1
WRONG_USAGE: Final = 2
INTERRUPTED: Final = 130


def main() -> None:
    """Run the command line, and exit with its status."""
    _tolerate_any_encoding()
    try:
        from pushluck.cli.app import app  # Here, so that Ctrl-C during the import is quiet too.

        try:
            app(prog_name="pushluck")
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except PushluckError as error:
        from pushluck.names import printable

        print(printable(str(error)), file=sys.stderr)
        sys.exit(WRONG_USAGE if isinstance(error, SetupError) else FAILED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain about the pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(FAILED)


def _tolerate_any_encoding() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
