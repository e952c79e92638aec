"""Finding a Chromium for the browser tests."""

import os
import shutil
import sys
from pathlib import Path

from bootstrap import output_of, say, succeeds, tool

SETTING = "PUSHLUCK_CHROMIUM"
USUAL_NAMES = (
    "chromium-headless-shell",  # The same engine, without the cost of a window's furniture.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
PRINT_PLAYWRIGHTS_PATH = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_chromium() -> str:
    """The browser that the user chose, or else the machine's, or else Playwright's."""
    chosen = os.environ.get(SETTING)
    if chosen:
        path = shutil.which(chosen)
        if not path:
            sys.exit(f"{SETTING} is {chosen!r}, which is not a program. Correct it or unset it.")
        return str(Path(path).absolute())
    return next(filter(None, map(shutil.which, USUAL_NAMES)), None) or _playwrights_chromium()


def _playwrights_chromium() -> str:
    path = output_of(tool("python"), "-c", PRINT_PLAYWRIGHTS_PATH)
    if not Path(path).is_file():
        say("Found no Chromium, so asking Playwright to download one ...")
        succeeds(tool("playwright"), "install", "chromium")
    if not Path(path).is_file():
        sys.exit(
            "The browser tests need Chromium. Get it in one of these ways, then run this again:\n"
            "  Debian:        sudo apt install chromium-headless-shell\n"
            "  macOS:         brew install --cask google-chrome\n"
            f'  Any system:    "{tool("playwright")}" install --with-deps chromium\n'
            f"  Have one?      set {SETTING} to the path of Chromium, Chrome or Edge"
        )
    return path
