"""The list of commands."""

from importlib import import_module
from typing import Final

import click

from pushluck.cli import INTERRUPTED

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
    "completion",
    "help",
)
"""Each is the command or group of that name in the module of that name, with `_` for `-`."""


class _LazyGroup(click.Group):
    """Imports a command only when it is named, so that none waits for another."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(import_module(f"pushluck.cli.{name}"), name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:  # Click looks for near misses only among the loaded.
            raise click.NoSuchCommand(error.command_name, possibilities=COMMANDS, ctx=ctx) from None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # Click would call it a failure, and print "Aborted!".
            ctx.exit(INTERRUPTED)


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="pushluck", message="%(prog)s %(version)s")
def app() -> None:
    """Play, learn and study push-your-luck games: Pig and Snake Oil.

    \b
    Examples:
      pushluck pig                      # Pig at this keyboard
      pushluck snake-oil --bot steady   # Snake Oil against a bot
      pushluck serve                    # Host tables for friends' phones
    """
