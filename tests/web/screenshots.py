"""What `scripts/screenshots` runs."""

import asyncio
import itertools
import os
import sys
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

from tests.servers import Server
from tests.web.driver import DESKTOP, PHONE, Player
from tests.web.tour import tour

SIZES = {"small": PHONE, "phone": {"width": 390, "height": 844}, "desktop": DESKTOP}
README_FOLDER = Path(__file__).parents[2] / "docs" / "images"
README_SHOTS = {
    ("desktop", "light"): {"crowded"},
    ("phone", "light"): {"home", "crowded", "pig"},
    ("phone", "dark"): {"shop", "podium-snake-oil"},
}


async def photograph(folder, shots):
    """`shots` maps a size and theme to the screens wanted, or to None for all."""
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        async with async_playwright() as playwright:
            executable = os.environ["PUSHLUCK_CHROMIUM"]
            browser = await playwright.chromium.launch(executable_path=executable)
            for (size, theme), wanted in shots.items():
                page = await browser.new_page(viewport=SIZES[size], color_scheme=theme)
                if wanted:
                    await page.add_init_script("localStorage['pushluck.prefer.tips'] = false")
                async for screen in tour(Player(page, "Ann", server.url), server.db):
                    if wanted is None or screen in wanted:
                        path = folder / f"{screen}-{size}-{theme}.png"
                        await page.mouse.move(0, 0)
                        await page.screenshot(path=path, animations="disabled")
                        print(path)
                await page.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        everything = dict.fromkeys(itertools.product(SIZES, ("light", "dark")))
        asyncio.run(photograph(Path(sys.argv[1]), everything))
    else:
        asyncio.run(photograph(README_FOLDER, README_SHOTS))
