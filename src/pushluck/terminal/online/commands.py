"""What a host can type about the table itself, in the lobby and in play."""

from typing import Final

from pushluck.engine.errors import SetupError, quoted
from pushluck.protocol import Configure, End, HandOver, Message, Remove, StandIn, TableInfo
from pushluck.terminal.questions import trimmed

IN_LOBBY: Final = "Also: remove NAME, timer SECONDS, timer off."
IN_PLAY: Final = (
    "As host you can type /bot NAME to call a stand-in, /move NAME to hand a seat to a new "
    "device, /timer SECONDS or /timer off, and /end to end the game."
)


def host_command(line: str, table: TableInfo) -> Message | None:
    """None if the line is no such command. Raises `SetupError` if its argument is wrong."""
    verb, _, rest = " ".join(trimmed(line).removeprefix("/").split()).partition(" ")
    match verb.casefold(), table.status == "playing":
        case "timer", _:
            return Configure(timer=_seconds(rest))
        case "remove", False:
            return Remove(table.seats[_seat(rest, table)].name)
        case "bot", True:
            return StandIn(_seat(rest, table))
        case "move", True:
            return HandOver(_seat(rest, table))
        case "end", True:
            return End()
    return None


def _seconds(text: str) -> int:
    if text.casefold() in ("off", "none"):
        return 0
    digits = text.casefold().removesuffix("seconds").removesuffix("s").strip()
    if not (digits.isdecimal() and len(digits) < 10):
        raise SetupError("Give the timer in seconds, such as 30, or off.")
    return int(digits)


def _seat(text: str, table: TableInfo) -> int:
    """By name, by number, or by a start that only one name has."""
    names, wanted = [seat.name.casefold() for seat in table.seats], text.casefold()
    for labels in (names, [str(number) for number in range(1, len(names) + 1)]):
        if wanted in labels:
            return labels.index(wanted)
    found = [seat for seat, name in enumerate(names) if wanted and name.startswith(wanted)]
    if len(found) != 1:
        choices = ", ".join(seat.name for seat in table.seats)
        raise SetupError(f"{quoted(text)} names no one player. Choose from: {choices}.")
    return found[0]
