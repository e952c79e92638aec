"""The installed `pushluck` command, run in this process to save a start-up for each call."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from unittest.mock import patch


def run(*arguments):
    """The exit status and standard output."""
    [script] = entry_points(group="console_scripts", name="pushluck")
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    argv = patch("sys.argv", ["pushluck", *map(str, arguments)])
    status = 0
    with argv, redirect_stdout(output), redirect_stderr(io.StringIO()):
        try:
            script.load()()
        except SystemExit as stop:
            status = stop.code or 0
    return status, output.buffer.getvalue().decode()


def printed(*arguments):
    status, output = run(*arguments)
    assert status == 0, f"pushluck {' '.join(map(str, arguments))} exited with {status}"
    return output


def as_json(*arguments):
    return json.loads(printed(*arguments, "--json"))
