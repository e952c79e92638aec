"""One worker process, watched from outside, and replaced when a bot hangs or crashes in it."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from msgspec.structs import replace

from pushluck.engine.errors import PushluckError
from pushluck.lab.batches import Batch, Played, Stall
from pushluck.lab.hangs import stuck_at
from pushluck.lab.plan import Plan
from pushluck.lab.pulse import BUILDING, GAME, MOVE, RESTING, SEAT, SIZE, open_pulse
from pushluck.lab.worker import MARK, Audition, longest_freeze

_GLANCE: Final = 0.05
_LOST_WORKERS: Final = 3
# Not `multiprocessing`, which would import the caller's script again, or fork its threads.
_COMMAND: Final = (sys.executable, "-P", "-c", "from pushluck.lab.worker import main; main()")


class _Stopped(Exception):
    """The worker is gone. With a stall, the bot in that game and seat was at work."""

    def __init__(self, game: int, seat: int, stall: Stall | None) -> None:
        self.game, self.seat, self.stall = game, seat, stall


class Runner:
    """Plays batches, one at a time. With `echo`, what bots print goes to standard error."""

    def __init__(self, timeout: float, *, echo: bool = False, folder: Path | None = None) -> None:
        self._settings = timeout, echo, folder
        self._process: _Process | None = None
        self._lock = threading.Lock()
        self._closed = False

    def audition(self, game: str, bot: str) -> str:
        """Why the bot cannot be imported and built. Empty if it can."""
        try:
            problem: str = self._ask(Audition(game, bot), None)
        except _Stopped as stop:
            if stop.stall is None:
                raise _lost() from None
            story, where = f"While loading, it {stop.stall.reason}", stop.stall.where
            return f"{story}, at {where}" if where else f"{story}."
        return problem

    def play(self, batch: Batch) -> Played:
        """Play the batch, from the start again each time that a bot takes the worker down."""
        lost = 0
        while lost < _LOST_WORKERS:
            try:
                played: Played = self._ask(batch, batch.plan)
            except _Stopped as stop:
                if stop.stall is None:
                    lost += 1
                    continue
                key = stop.game, stop.seat
                # A bot that does not stall in the same place twice is not asked a third time.
                stall = replace(stop.stall, move=BUILDING) if key in batch.stalls else stop.stall
                lost += batch.stalls.get(key) == stall
                batch = replace(batch, stalls={**batch.stalls, key: stall})
            else:
                return played
        raise _lost()

    def close(self) -> None:
        """End the worker for good. Any thread may call this."""
        with self._lock:
            self._closed = True
            if self._process:
                self._process.end()

    def _ask(self, request: Batch | Audition, plan: Plan | None) -> Any:
        with self._lock:
            if self._closed:
                raise PushluckError("The run has ended.")
            process = self._process = self._process or _Process(*self._settings)
        try:
            return process.ask(request, plan)
        except _Stopped:
            self._process = None
            raise


class _Process:
    """A worker, and the thread that watches its pulse."""

    def __init__(self, timeout: float, echo: bool, folder: Path | None) -> None:
        handle, name = tempfile.mkstemp(prefix="pushluck-pulse-")
        self._file, self._contents = Path(name), os.fdopen(handle, "r+b", buffering=0)
        self._contents.write(bytes(SIZE))
        self._stacks = ""
        self._pulse = open_pulse(self._file)
        self._pulse[SEAT] = RESTING
        self._timeout = timeout
        self._plan: Plan | None = None
        self._hung_at: list[int] | None = None
        self._ending = threading.Lock()
        self._ended = False
        self._child = subprocess.Popen(
            [*_COMMAND, name, str(timeout)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if echo else subprocess.DEVNULL,
            cwd=folder,
            env=_environment(echo),
            start_new_session=True,
        )
        threading.Thread(target=self._watch, daemon=True).start()

    def ask(self, request: Batch | Audition, plan: Plan | None) -> Any:
        """The worker's answer. Raises `_Stopped` if it dies first."""
        assert self._child.stdin
        assert self._child.stdout
        self._plan = plan
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            pickle.dump(request, self._child.stdin)
            self._child.stdin.flush()
            answer = pickle.load(self._child.stdout)
            if not self._hung_at:
                return answer
        self.end()
        beat = self._hung_at or self._pulse.tolist()
        if self._hung_at:
            # If the bot came back after all, the stacks are of some later move.
            where = stuck_at(self._stacks) if self._pulse.tolist() == beat else ""
            stall = Stall(beat[MOVE], "hung", f"gave no answer within {self._timeout:g} s", where)
        else:
            stall = Stall(beat[MOVE], "crashed", f"ended its process ({self._ending_words()})")
        raise _Stopped(beat[GAME], beat[SEAT], stall if self._is_guest(beat) else None)

    def end(self) -> None:
        """Kill the worker and whatever its bots started, and clear up after it."""
        with self._ending:
            if self._ended:
                return
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
            self._child.wait()
            for pipe in filter(None, (self._child.stdin, self._child.stdout)):
                with suppress(OSError):
                    pipe.close()
            with self._contents:
                self._stacks = self._contents.read().decode("ascii", "replace")
            self._pulse = memoryview(self._pulse.tobytes()).cast("q")  # Lets go of the file.
            with suppress(OSError):
                self._file.unlink()
            self._ended = True

    def _watch(self) -> None:
        # Glances are counted, not timed, so that a suspended machine makes no bot late.
        last, still = None, 0
        while self._child.poll() is None:
            time.sleep(_GLANCE)
            beat = self._pulse.tolist()
            last, still = beat, still + 1 if beat == last else 0
            if still * _GLANCE >= self._timeout and self._is_guest(beat):
                self._hung_at = beat
                self._dismiss()
                break
        self.end()

    def _dismiss(self) -> None:
        """Let the worker end itself, which it does after writing its stacks."""
        assert self._child.stdin
        with suppress(OSError, subprocess.TimeoutExpired):
            self._child.stdin.close()
            self._child.wait(longest_freeze(self._timeout))

    def _is_guest(self, beat: list[int]) -> bool:
        """Whether somebody else's bot is at work. Ours may think for as long as they need."""
        if beat[SEAT] == RESTING or (plan := self._plan) is None:
            return beat[SEAT] != RESTING
        return not plan.entrants[plan.seating(beat[GAME])[beat[SEAT]]].built_in

    def _ending_words(self) -> str:
        status = self._child.returncode
        return f"signal {-status}" if status < 0 else f"exit status {status}"


def _environment(echo: bool) -> dict[str, str]:
    return os.environ | {
        MARK: "1",
        "PYTHONPATH": os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path),
        "PYTHONHASHSEED": "0",  # So that a bot which walks a set plays alike on every worker.
        "PYTHONIOENCODING": ":backslashreplace",
        "PYTHONUNBUFFERED": "1" if echo else "",
    }


def _lost() -> PushluckError:
    return PushluckError(
        "A worker keeps dying, and no bot is to blame. If memory is short, try fewer --jobs."
    )
