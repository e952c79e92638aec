"""A worker process: it does one job at a time for the server, and ends when its input does.

Jobs come pickled on standard input. Word that one has begun, any progress, and then the outcome
go back the same way.
"""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import Any, BinaryIO, Final

from pushluck.engine.errors import PushluckError

LENGTH_BYTES: Final = 8
BEGUN: Final = "begun"
PROGRESS: Final = "progress"
DONE: Final = "done"
REFUSED: Final = "refused"
FAILED: Final = "failed"


def frame(message: object) -> bytes:
    """A pickle, preceded by its length."""
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


def _work(orders: BinaryIO, replies: BinaryIO) -> None:
    def send(kind: str, value: object) -> None:
        try:
            replies.write(frame((kind, value)))
            replies.flush()
        except OSError:
            os._exit(0)  # The server has gone.

    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(orders, jobs), daemon=True).start()
    while True:
        try:
            job, args, reports = pickle.loads(jobs.get())
            send(BEGUN, None)
            extra: Any = [lambda share: send(PROGRESS, share)] if reports else []
            send(DONE, job(*args, *extra))
        except PushluckError as error:
            send(REFUSED, str(error))
        except Exception as error:
            send(FAILED, repr(error))


def _listen(orders: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    # However the server ends, its pipe closes. A thread notices that in the middle of a job too.
    while length := orders.read(LENGTH_BYTES):
        jobs.put(orders.read(int.from_bytes(length)))
    os._exit(0)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes out of reach: jobs and their children read nothing, and print to the log."""
    orders, replies = os.dup(0), os.dup(1)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def let_go() -> None:
        for pipe in (orders, replies):
            os.dup2(nothing, pipe)

    if sys.platform != "win32":  # A fork that kept them open would hide this process's end.
        os.register_at_fork(after_in_child=let_go)
    return os.fdopen(orders, "rb"), os.fdopen(replies, "wb")


if __name__ == "__main__":
    _work(*_take_pipes())
