"""The processes that do slow thinking, so that the event loop never does.

They are plain subprocesses because `multiprocessing`'s pools outlive a killed parent, break for
good when one member dies, and cannot report a job's progress.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, Final, TypeVar

from pushluck.engine.errors import PushluckError
from pushluck.server.thinking import worker
from pushluck.tables.table import Refusal, Table

MAX_THINKERS: Final = 4
IDLE_SECONDS: Final = 15 * 60.0
SILENCE_SECONDS: Final = 60.0
"""The slowest honest jobs take a few seconds, so one that is silent this long has hung."""
DYING_SECONDS: Final = 1.0

_T = TypeVar("_T")


class JobFailed(Refusal):
    """A job raised what it should not have, or hung, or its process died."""

    def __init__(self, cause: str) -> None:
        super().__init__("server_error", f"The server failed ({cause[:200]}). Try again.")
        self.cause = cause


class Worker:
    """One process. It starts on first need, and again if it has died or hung.

    With `retry`, a job during which the process dies is tried once more.
    """

    def __init__(self, *, retry: bool = True) -> None:
        self.last_used = 0.0
        self._attempts = 2 if retry else 1
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    @property
    def busy(self) -> bool:
        """Whether it has a job."""
        return self._turn.locked()

    async def run(
        self,
        job: Callable[..., _T],
        *args: object,
        progress: Callable[[float], None] | None = None,
        patience: float | None = None,
    ) -> _T:
        """Call a module's function there. With `progress`, it gets a last argument to report to.

        A job that is silent for `patience` seconds (`SILENCE_SECONDS` unless given) is killed, and
        raises `JobFailed`. Waiting its turn and starting the process do not count against it.
        """
        order = job, args, bool(progress)
        patience = SILENCE_SECONDS if patience is None else patience
        self.last_used = time.monotonic()
        await self._turn.acquire()
        # A job that has begun is seen through, or its answer would go to the next caller.
        exchange = asyncio.create_task(self._attempt(order, progress, patience))
        exchange.add_done_callback(lambda _: self._turn.release())
        kind, value = await asyncio.shield(exchange)
        if kind == worker.REFUSED:
            raise PushluckError(value)
        if kind == worker.FAILED:
            raise JobFailed(value)
        result: _T = value
        return result

    async def stop(self) -> None:
        """End the process and its children, whatever they are doing."""
        process, self._process = self._process, None
        if process is not None and process.returncode is None:
            with suppress(ProcessLookupError, PermissionError):  # macOS's word for a dead group.
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
            # asyncio also waits for the pipes to close, and a stray child could hold them for ever.
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), DYING_SECONDS)

    async def _attempt(
        self, order: object, progress: Callable[[float], None] | None, patience: float
    ) -> tuple[str, Any]:
        for _ in range(self._attempts):
            try:
                if self._process is None or self._process.returncode is not None:
                    self._process = await _spawn()
                return await _exchange(self._process, order, progress, patience)
            except TimeoutError:  # It would only hang again, with others waiting behind it.
                await self.stop()
                return worker.FAILED, f"its worker process stopped answering for {patience:g} s"
            except (EOFError, OSError, RuntimeError):  # The last is uvloop's for a closed pipe.
                if self._process is None:  # It was stopped on purpose, or cannot be started.
                    break
                await self.stop()
        return worker.FAILED, "its worker process ended"


class Workers:
    """All of a server's workers. Each kind of job has its own, so none waits for a slower kind."""

    def __init__(self) -> None:
        self.reader = Worker()
        self.grader = Worker()
        self._thinkers = [Worker() for _ in range(MAX_THINKERS)]
        self._topics: dict[Worker, Hashable] = {}

    def thinker(self, table: Table) -> Worker:
        """The worker for a table's bots and coach.

        Tables with the same rules share one, so a game is solved once, while only they wait.
        """
        topic = table.game.name, repr(table.setup.options), len(table.members)
        chosen = min(
            self._thinkers,
            key=lambda each: (self._topics.get(each) != topic, each.busy, each.last_used),
        )
        self._topics[chosen], chosen.last_used = topic, time.monotonic()
        return chosen

    async def stop_idle(self) -> None:
        """Give back the memory of those that have had nothing to do for a while."""
        for each in (self.reader, self.grader, *self._thinkers):
            if not each.busy and each.last_used < time.monotonic() - IDLE_SECONDS:
                await each.stop()

    async def stop(self) -> None:
        """End them all."""
        for each in (self.reader, self.grader, *self._thinkers):
            await each.stop()


async def _spawn() -> asyncio.subprocess.Process:
    # Apart from the console's process group, so that Ctrl-C reaches the server alone.
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", worker.__name__),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        **apart,
    )


async def _exchange(
    process: asyncio.subprocess.Process,
    order: object,
    progress: Callable[[float], None] | None,
    patience: float,
) -> tuple[str, Any]:
    if process.stdin is None or process.stdout is None:
        raise EOFError
    async with asyncio.timeout(SILENCE_SECONDS) as silence:
        process.stdin.write(worker.frame(order))
        await process.stdin.drain()
        while True:
            length = int.from_bytes(await process.stdout.readexactly(worker.LENGTH_BYTES))
            kind, value = pickle.loads(await process.stdout.readexactly(length))
            if kind not in (worker.BEGUN, worker.PROGRESS):
                return kind, value
            silence.reschedule(asyncio.get_running_loop().time() + patience)
            if progress and kind == worker.PROGRESS:
                progress(value)
