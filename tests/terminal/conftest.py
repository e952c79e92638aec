import io

import pytest


@pytest.fixture
def keyboard(monkeypatch):
    """Call it with what is to be typed."""
    return lambda typed: monkeypatch.setattr("sys.stdin", io.StringIO(typed))
