"""A program written against any release keeps working in this one."""

import click
import pytest

import pushluck
from pushluck import Match
from pushluck.cli.serve import serve
from tests.fixtures.make import FOLDER
from tests.release import command_surface, python_surface, surface
from tests.release.naming import names_in

RELEASES = sorted(path.parent for path in FOLDER.glob("*/surface.txt"))
FIRST = surface.pinned(FOLDER / "0.1.0")


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_nothing_public_has_gone(release, tmp_path):
    gone = sorted(surface.pinned(release) - surface.collect(release, tmp_path))
    assert not gone, "\n".join([f"{release.name} promised these (docs/compatibility.md):", *gone])


def gone(prefix, found):
    promised = {line for line in FIRST if line.startswith(prefix)}
    assert promised
    return {line.removeprefix(prefix) for line in promised - set(found)}


@pytest.mark.parametrize(
    ("copy", "missed"),
    [
        (lambda self, seed=None, chance=None, deep=False: None, set()),
        (lambda self, seed=0, chance=None: None, {"(seed) defaults to None"}),
        (lambda self, seed=None, *, chance=None: None, {"(chance) comes at 2"}),
        (lambda self, seed=None, chance=None, *, deep: None, {" requires 0"}),
        (
            lambda self, seed=None, luck=None: None,
            {"(chance)", "(chance) comes at 2", "(chance) defaults to None"},
        ),
    ],
)
def test_the_check_allows_a_new_parameter_and_no_other_change(copy, missed, monkeypatch):
    monkeypatch.setattr(Match, "copy", copy)
    assert gone("python pushluck.Match.copy", python_surface.exports()) == missed


def test_the_check_misses_no_lost_name(monkeypatch):
    monkeypatch.delattr(Match, "winners")
    monkeypatch.setattr(pushluck, "__all__", set(pushluck.__all__) - {"load_bot"})
    assert {"Match.winners", "load_bot"} <= gone("python pushluck.", python_surface.exports())


def test_the_check_allows_a_new_flag_but_not_a_renamed_one(monkeypatch):
    kept = [flag for flag in serve.params if flag.name != "trust_proxy"]
    monkeypatch.setattr(serve, "params", [*kept, click.Option(["--behind-proxy"], is_flag=True)])
    assert gone("command pushluck serve ", command_surface.commands("serve")) == {
        "--trust-proxy",
        "--trust-proxy reads PUSHLUCK_TRUST_PROXY",
    }


def test_the_check_allows_a_new_field_but_not_a_renamed_one():
    message = {"type": "error", "code": "bad_name", "text": "Type a name.", "hint": None}
    assert gone("server error.", names_in(message, "server error")) == {"message"}
