"""Installed as users install it, away from the checkout, pushluck serves the app and plays Pig."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest
from uv import find_uv_bin

from tests.servers import reserved_port

ROOT = Path(__file__).resolve().parent.parent
UV = find_uv_bin()
PINNED_BUILD = ("--build-constraints", (ROOT / "requirements" / "dev.txt").as_uri())
PINNED_DEPENDENCIES = ("--constraints", (ROOT / "requirements" / "run.txt").as_uri())
MODULE_IMPORT = re.compile(r"""^(?:import|export)\b[^;"']*["']([./][^"']+\.js)["']""", re.MULTILINE)
STYLE_IMPORT = re.compile(r"""^@import (?:url\()?["']([^"']+)["']""", re.MULTILINE)


def environment(folder):
    """Ours, less whatever could lead back to the checkout, its repository or the user's data."""
    leaks = ("PYTHONPATH", "VIRTUAL_ENV", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
    kept = {name: value for name, value in os.environ.items() if name not in leaks}
    return kept | {"PUSHLUCK_DATA_DIR": str(folder / "data"), "PYTHONUTF8": "1"}


def run(*command, cwd, typed=""):
    done = subprocess.run(
        command, cwd=cwd, env=environment(cwd), input=typed, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def copy_checkout(target):
    """What a commit of the work tree would hold, so that uncommitted changes are tested too."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)


def as_wheel(source):
    # uv builds the wheel from the source distribution, which proves that one complete as well.
    run(UV, "build", "--python", sys.executable, *PINNED_BUILD, cwd=source)
    (wheel,) = source.glob("dist/*.whl")
    return str(wheel)


def as_git_url(source):
    settings = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *settings, "commit", "--no-verify", "--message", "Snapshot", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module", params=[as_wheel, as_git_url])
def pushluck(request, tmp_path_factory):
    """The command, in a fresh virtual environment whose source has since been moved away."""
    folder = tmp_path_factory.mktemp("install")
    source, venv = folder / "source", folder / "venv"
    copy_checkout(source)
    package = request.param(source)
    run(UV, "venv", "--python", sys.executable, venv, cwd=folder)
    pins = (*PINNED_BUILD, *PINNED_DEPENDENCIES)
    run(UV, "pip", "install", "--python", venv, *pins, package, cwd=folder)
    source.rename(folder / "moved")
    command = shutil.which("pushluck", path=venv / ("Scripts" if os.name == "nt" else "bin"))
    assert command, "The package installed no pushluck command."
    return command


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=30) as response:
        assert response.status == 200, url
        return response.headers.get_content_type(), response.read().decode(errors="replace")


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


@pytest.fixture
def port():
    with reserved_port() as holder:
        yield holder.getsockname()[1]


@pytest.fixture
def address(pushluck, port, tmp_path):
    """The address of the installed server, once it is listening."""
    options = ["--host", "127.0.0.1", "--port", str(port), "--db", tmp_path / "tables.db"]
    with subprocess.Popen(
        [pushluck, "serve", *options],
        cwd=tmp_path,
        env=environment(tmp_path),
        stdin=subprocess.DEVNULL,
    ) as server:
        try:
            while not is_listening(port):
                assert server.poll() is None, "The server stopped; see its captured output."
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.kill()


class Page(HTMLParser):
    """The addresses of the scripts, styles and icons that a page loads."""

    def __init__(self, url):
        super().__init__()
        self.base = url
        self.assets = []
        content_type, html = fetch(url)
        assert content_type == "text/html"
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        reference = attributes.get("src") or attributes.get("href")
        if tag == "base":
            self.base = urljoin(self.base, reference)
        elif tag in ("script", "link") and reference and not reference.startswith("data:"):
            self.assets.append(urljoin(self.base, reference))


def test_the_installed_package_serves_the_whole_app(address):
    fetch(urljoin(address, "healthz"))
    waiting, served = Page(address).assets, {}
    while waiting:
        url = waiting.pop()
        assert url.startswith(address), f"The app reaches out to {url}."
        if url not in served:
            served[url], text = fetch(url)
            imports = MODULE_IMPORT.findall(text) + STYLE_IMPORT.findall(text)
            waiting += [urljoin(url, reference) for reference in imports]
    assert "text/css" in served.values()
    assert {"text/javascript", "application/javascript"} & set(served.values())


def test_the_installed_package_plays_pig_through_a_pipe(pushluck, tmp_path):
    # "n" makes a turn's first roll, then holds, and at last declines to play again.
    arguments = ("pig", "--players", "1", "--target", "2", "--seed", "1")
    shown = run(pushluck, *arguments, cwd=tmp_path, typed="n\n" * 50)
    assert "Enter to roll" in shown
    assert "Play again" in shown
    assert "Goodbye" in shown.strip().splitlines()[-1]
