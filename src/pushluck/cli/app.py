"""The list of commands."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated, Final

import typer

COMMANDS: Final = (
    "pig",
    "snake-oil",
    "serve",
    "join",
    "replay",
    "advise",
    "review",
    "simulate",
    "tournament",
    "games",
    "backup",
)
"""Each is the function or group of that name in the module of that name, with `_` for `-`."""


def run(arguments: Sequence[str]) -> None:
    """Run the command that `arguments` name."""
    if list(arguments) in (["pig"], ["snake-oil"]):
        # There is nothing to parse, and Typer's parser loads pydantic, which doubles the wait.
        _command(arguments[0])()
    else:
        _build_app(arguments)(list(arguments), prog_name="pushluck")


def _build_app(arguments: Sequence[str]) -> typer.Typer:
    """The Typer app. If `arguments` name a command, no other is imported, so it starts fast."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_pushluck)
    for command in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        if isinstance(found := _command(command), typer.Typer):
            app.add_typer(found, name=command)
        else:
            app.command(command)(found)
    return app


def _command(command: str) -> Callable[..., None]:
    name = command.replace("-", "_")
    function: Callable[..., None] = getattr(import_module(f"pushluck.cli.{name}"), name)
    return function


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"pushluck {version('pushluck')}")
        raise typer.Exit


def _pushluck(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, learn and study push-your-luck games: Pig and Snake Oil.

    \b
    Examples:
      pushluck pig                      Pig at this keyboard
      pushluck snake-oil --bot steady   Snake Oil against a bot
      pushluck serve                    Host tables for friends' phones
    """
