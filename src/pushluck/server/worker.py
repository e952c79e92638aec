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


if __name__ == "__main__":
    _replies, sys.stdout = sys.stdout.buffer, sys.stderr  # A stray print must not garble a frame.
    _work(sys.stdin.buffer, _replies)
