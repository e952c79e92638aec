"""What to tell someone who lacks an optional dependency."""

import shlex
import subprocess
import sys


def install_advice(extra: str) -> str:
    """How to add an extra to this very Python. A bare `pip` is often another's."""
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f'Run: {quote([sys.executable])} -m pip install "pushluck[{extra}]"'
