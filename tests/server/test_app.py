import asyncio

from aiohttp import web

from pushluck.server import app
from pushluck.server.settings import Settings
from pushluck.storage.sqlite import SqliteStore


async def test_housekeeping_that_fails_is_logged_and_goes_on(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(app, "TIDY_SECONDS", 0)
    monkeypatch.setattr(app, "RESTART_SECONDS", 0)
    store, tidied = SqliteStore(tmp_path / "tables.db"), asyncio.Event()
    application = app.make_app(store, Settings(host="127.0.0.1", port=0))
    failures = [RuntimeError("a bug")]

    async def tidy():
        if failures:
            raise failures.pop()
        tidied.set()

    monkeypatch.setattr(application[app.ROOMS], "tidy", tidy)
    runner = web.AppRunner(application)
    await runner.setup()
    await tidied.wait()
    await runner.cleanup()
    await store.close()
    assert "RuntimeError: a bug" in caplog.text
