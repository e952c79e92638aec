"""`pushluck completion`."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

_SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command()
@click.argument("shell", type=click.Choice(_SHELLS, case_sensitive=False), help="Your shell.")
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete commands.

    It completes flags, games and bots too. Save it where your shell will read it. For zsh, that
    is after compinit; bash must be 4.4 or newer.

    \b
    Examples:
      pushluck completion bash >> ~/.bashrc
      pushluck completion zsh >> ~/.zshrc
      pushluck completion fish > ~/.config/fish/completions/pushluck.fish
    """
    script = _SHELLS[shell](context.find_root().command, {}, "pushluck", "_PUSHLUCK_COMPLETE")
    print(script.source())
