import aiohttp
import pytest

from tests.server.clients import Api
from tests.servers import Server


@pytest.fixture
async def session():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Tables do not affect each other, so a module's tests share one server."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def api(session, server):
    return Api(session, server.url)
