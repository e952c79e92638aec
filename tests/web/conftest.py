import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.web.driver import PHONE, Player

expect.set_options(timeout=20_000)


@pytest.fixture
async def browser():
    executable = os.environ.get("PUSHLUCK_CHROMIUM") or shutil.which("chromium")
    assert executable, "Put chromium on PATH, or name a browser in PUSHLUCK_CHROMIUM."
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=executable, args=["--disable-gpu"]
        )
        yield chromium
        await chromium.close()


@pytest.fixture
async def visitor(server, browser):
    """Makes a `Player` with a browser context of their own. Console errors fail the test."""
    players = []

    async def arrive(name, viewport=PHONE, url=None, **device):
        context = await browser.new_context(viewport=viewport, **device)
        context.set_default_timeout(60_000)
        players.append(Player(await context.new_page(), name, url or server.url))
        return players[-1]

    yield arrive
    assert [error for player in players for error in player.errors] == []
