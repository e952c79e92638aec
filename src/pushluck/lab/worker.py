"""The process in which bots run. It answers pickled requests until its parent is gone."""

import faulthandler
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import BinaryIO, Final

from msgspec import Struct

from pushluck.bots.loading import load_bot
from pushluck.engine.errors import SetupError
from pushluck.lab.batches import Batch, Played, play_batch
from pushluck.lab.faults import explain
from pushluck.lab.pulse import BUILDING, GAME, MOVE, RESTING, SEAT, open_pulse

MARK: Final = "PUSHLUCK_LAB_WORKER"
"""Set in a worker's environment."""
_GRACE: Final = 5


class Audition(Struct, frozen=True):
    """A request to import and build a bot once. The answer is why that failed, if it did."""

    game: str
    bot: str


def main() -> None:
    """Serve the parent, whose arguments are the pulse's file and the bots' time limit."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Bots read nothing, and what they print goes wherever the parent sent standard error.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    path, timeout = Path(sys.argv.pop(1)), float(sys.argv.pop(1))
    pulse, stacks = open_pulse(path), os.open(path, os.O_WRONLY | os.O_APPEND)
    with suppress(OSError):  # Where an open file cannot be removed, the parent does it later.
        path.unlink()
    inbox: SimpleQueue[Batch | Audition] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox, stacks), daemon=True).start()
    threading.Thread(target=_expire_if_frozen, args=(timeout, stacks), daemon=True).start()
    while True:
        answer = _answer(inbox.get(), pulse)
        pulse[SEAT] = RESTING
        pickle.dump(answer, answers)
        answers.flush()


def longest_freeze(timeout: float) -> float:
    """The seconds after which a worker whose interpreter stands still ends itself."""
    return 2 * timeout + _GRACE


def _answer(request: Batch | Audition, pulse: memoryview) -> Played | str:
    if isinstance(request, Batch):
        return play_batch(request, pulse)
    pulse[GAME] -= 1  # Any change will do, to start the clock anew.
    pulse[MOVE], pulse[SEAT] = BUILDING, 0
    try:
        load_bot(request.game, request.bot, 0)
    except BaseException as error:
        _, reason, where = explain(error)
        if isinstance(error, SetupError) and not where:
            return str(error)
        return f"It {reason}, at {where}" if where else f"It {reason}."
    return ""


def _listen(requests: BinaryIO, inbox: SimpleQueue[Batch | Audition], stacks: int) -> None:
    """The pipe closes on a hang, or however the parent ends. Then this process ends at once."""
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        with suppress(OSError):
            faulthandler.dump_traceback(stacks)
        os._exit(0)


def _expire_if_frozen(timeout: float, stacks: int) -> None:
    """A bot stuck inside one C call stops `_listen` too. This timer needs no interpreter."""
    while True:
        faulthandler.dump_traceback_later(longest_freeze(timeout), exit=True, file=stacks)
        threading.Event().wait(1)
