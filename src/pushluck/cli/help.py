"""`pushluck help`."""

import click

from pushluck.cli import suggest
from pushluck.cli.app import COMMANDS


@click.command()
@click.argument(
    "names",
    nargs=-1,
    metavar="[COMMAND]...",
    shell_complete=suggest.among(*COMMANDS),
    help="The command to explain.",
)
@click.pass_context
def help(context: click.Context, names: tuple[str, ...]) -> None:  # noqa: A001 - found by name.
    """List the commands, or explain one.

    \b
    Examples:
      pushluck help
      pushluck help simulate
      pushluck help games export
    """
    context = context.find_root()
    for name in names:
        if not isinstance(context.command, click.Group):
            break
        _, command, _ = context.command.resolve_command(context, [name])
        assert command
        context = click.Context(command, context, name, **command.context_settings)
    click.echo(context.get_help())
