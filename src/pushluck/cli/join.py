"""`pushluck join`."""

from typing import Annotated

import typer


def join(
    url: Annotated[str, typer.Argument(metavar="URL", help="The table's invite link.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What the others see you as.")
    ] = None,
) -> None:
    """Play at an online table from the terminal.

    Run it again to return to your seat. If the table is full or has started, you watch.

    \b
    Example:
      pushluck join http://localhost:8000/t/ABCD --name Ada
    """
    from pushluck.terminal.online.invite import Invite
    from pushluck.terminal.online.visit import join_table

    join_table(Invite.parse(url), name)
