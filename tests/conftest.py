import pytest

from tests.postgres import Postgres
from tests.servers import Server


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "long: starts early, so that no core waits for it at the end"
    )


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("long"))


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHLUCK_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres(fsync=False) as running:
        yield running


@pytest.fixture
def postgres_url(postgres):
    """An empty database of the test's own."""
    yield (url := postgres.new_database())
    postgres.drop_database(url)
