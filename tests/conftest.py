import pytest

from tests.servers import Server


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHLUCK_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running
