"""What a table does unprompted: bots move, timers run out, and the host's role passes on."""

import time
from collections.abc import Collection, Iterator
from typing import Final, TypeAlias

from msgspec import Struct

from pushluck.bots import Bot, load_bot
from pushluck.tables import absence, play
from pushluck.tables.lobby import PACES
from pushluck.tables.table import Change, Table

HOST_GRACE_SECONDS: Final = 15.0


class BotMove(Struct, frozen=True):
    """A bot has a prompt to answer."""

    seat: int
    prompt_id: str


class TimeOut(Struct, frozen=True):
    """A person's time runs out."""

    seat: int
    deadline: float


class PassHost(Struct, frozen=True):
    """The host is gone, and someone else is here to take over."""

    key: str


Duty: TypeAlias = BotMove | TimeOut | PassHost


class Duties:
    """Knows which duties one table has, and how to do them."""

    def __init__(self, bot_delay: float) -> None:
        self._bot_delay = bot_delay
        self._bots: dict[tuple[int, str], Bot] = {}

    def due(self, table: Table, connected: Collection[str | None]) -> Iterator[tuple[Duty, float]]:
        """Each duty, with the seconds until it is due. A table that nobody watches has none."""
        if not connected:
            return
        for seat in range(len(table.members)):
            if table.bot_at(seat) and (prompt := table.prompt(seat)):
                yield BotMove(seat, prompt.id), self._bot_delay * PACES[table.setup.pace]
            elif (deadline := table.deadline(seat)) is not None:
                yield TimeOut(seat, deadline), deadline - time.time()
        host = None if table.host is None else table.members[table.host]
        missing = host and host.key not in connected and not host.away
        if (
            host
            and host.key
            and missing
            and any(table.seat_of(key) is not None for key in connected)
        ):
            yield PassHost(host.key), HOST_GRACE_SECONDS

    def perform(self, table: Table, now: float, duty: Duty) -> Change | None:
        """The command that does a duty, if it still needs doing."""
        match duty:
            case TimeOut(seat, deadline):
                return absence.time_out(table, now, seat, deadline)
            case PassHost(key):
                return absence.mark_away(table, now, key)
            case BotMove(seat, prompt_id):
                name, prompt = table.bot_at(seat), table.prompt(seat)
                if not (name and prompt and prompt.id == prompt_id and table.position):
                    return None
                if (seat, name) not in self._bots:
                    self._bots[seat, name] = load_bot(table.game.name, name)
                view = table.game.view(table.position.state, seat)
                action = self._bots[seat, name].choose(view, prompt)
                return play.answer(table, now, seat, prompt_id, action, by_bot=True)
