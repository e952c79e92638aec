import re
import shlex

import click
import pytest
from click.testing import CliRunner

from pushluck.bots import offered_bots
from pushluck.cli.app import app
from pushluck.games import GAME_NAMES


def paths(command=app, path=()):
    yield path
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from paths(command.get_command(context, name), (*path, name))


def parse(words):
    """Raises a `UsageError` where running the words would, but runs nothing."""
    command, context = app, None
    while isinstance(command, click.Group):
        context = click.Context(command, context, **command.context_settings)
        _, command, words = command.resolve_command(context, words)
    command.make_context(command.name, words, context)


@pytest.mark.parametrize("path", list(paths()), ids=" ".join)
def test_help_has_examples_that_parse(path):
    shown = CliRunner().invoke(app, [*path, "--help"]).stdout
    examples = re.findall(r"^ +pushluck ([^>#\n]+)", shown.partition("Examples:")[2], re.MULTILINE)
    assert examples
    for words in map(shlex.split, examples):
        assert tuple(words[: len(path)]) == path
        parse(words)


@pytest.mark.parametrize("path", list(paths()), ids=" ".join)
def test_the_help_command_shows_what_the_flag_does(path):
    asked = CliRunner().invoke(app, ["help", *path])
    assert asked.exit_code == 0
    assert asked.stdout == CliRunner().invoke(app, [*path, "--help"]).stdout


@pytest.mark.parametrize(("typed", "meant"), [("simulat", "simulate"), ("games lst", "list")])
def test_help_on_a_mistyped_command_names_the_nearest(typed, meant):
    asked = CliRunner().invoke(app, ["help", *typed.split()])
    assert asked.exit_code == 2
    assert f"Did you mean '{meant}'?" in asked.stderr


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_games_help_lists_its_own_bots(game):
    shown = CliRunner().invoke(app, [game, "--help"], terminal_width=200).stdout
    listed = re.search(r"Add a bot: (.+) or file", shown)[1].split(", ")
    assert set(listed) == {re.sub(r"\d+", "N", offer.name) for offer in offered_bots(game)}


@pytest.mark.parametrize("typed", ["pig --robot x", "games lose", "simulate pig", "serve --port x"])
def test_a_wrong_example_would_not_parse(typed):
    with pytest.raises(click.UsageError):
        parse(typed.split())
