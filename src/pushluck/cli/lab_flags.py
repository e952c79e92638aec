"""The flags that `simulate` and `tournament` share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Game = Annotated[str, Argument(metavar="GAME", help="pig or snake-oil.")]
Options = Annotated[
    list[str] | None,
    Option("--option", "-o", metavar="K=V", help="Set a game option. Repeatable."),
]
Jobs = Annotated[int | None, Option(metavar="N", help="Worker processes. Default: one a core.")]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Csv = Annotated[bool, Option("--csv", help="Print the standings as CSV, for a spreadsheet.")]
Plot = Annotated[
    Path | None, Option(metavar="FILE", help="Draw wins and scores to a .png, .svg or .pdf.")
]
Records = Annotated[Path | None, Option(metavar="FOLDER", help="Save records of games here.")]
Keep = Annotated[
    str | None,
    Option(
        metavar="WHICH",
        help="The games to save: numbers such as 1-10 (the default), forfeits, unfinished, "
        "losses (of the first bot) or all.",
    ),
]
Timeout = Annotated[
    float | None, Option(metavar="SECONDS", help="A bot's time for a decision. Default: 10.")
]
MaxMoves = Annotated[
    int | None,
    Option(metavar="N", help="Leave a game unfinished after this. Default: 5000 a seat."),
]
Ray = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Ray cluster.")]
