import sqlite3
from contextlib import closing

import pytest

from pushluck.storage.sqlite import SqliteStore
from pushluck.storage.store import StoreError


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "notes.db")) as connection:
        connection.execute("CREATE TABLE notes (text)")
    before = (tmp_path / "notes.db").read_bytes()
    with pytest.raises(StoreError, match="another program"):
        SqliteStore(tmp_path / "notes.db")
    assert (tmp_path / "notes.db").read_bytes() == before
