import asyncio
import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import pytest

from pushluck.server.thinking import bot_seats
from pushluck.server.thinking.bot_seats import BotSeats
from pushluck.server.thinking.workers import JobFailed, Worker, Workers
from pushluck.tables import lobby, play
from tests.server.live.parts import NO_OWN_BOTS
from tests.tables.seating import seated, started

# The worker inherits this program's standard error, which therefore ends only once both have.
DOOMED_SERVER = """
import asyncio, os, time
from pushluck.server.thinking.workers import Worker
async def main():
    worker = Worker()
    await worker.run(os.getpid)
    job = asyncio.create_task(worker.run(time.sleep, 60))
    await asyncio.sleep(0.1)
    print("busy", flush=True)
    await job
asyncio.run(main())
"""


def hang(*_args):
    time.sleep(60)


def note_and_hang(diary):
    with diary.open("a") as file:
        print(os.getpid(), file=file)
    hang()


def start_child(**apart):
    """Leave behind a process that holds every pipe it can."""
    for descriptor in range(3, 10):
        with suppress(OSError):
            os.set_inheritable(descriptor, True)
    command = [sys.executable, "-c", "import time; time.sleep(60)"]
    return subprocess.Popen(command, close_fds=False, **apart).pid


def fork_and_die():
    if os.fork() == 0:
        time.sleep(10)
    os._exit(1)


def plod(steps, report):
    for step in range(steps):
        time.sleep(0.05)
        report(step)
    return "done"


@pytest.fixture
async def workers():
    yield (workers := Workers())
    await workers.stop()


async def test_a_worker_outlives_a_failed_job_and_is_replaced_once_dead(workers):
    first = await workers.reader.run(os.getpid)
    with pytest.raises(JobFailed, match="ValueError"):
        await workers.reader.run(int, "x")
    assert await workers.reader.run(os.getpid) == first != os.getpid()
    os.kill(first, 9)
    assert await workers.reader.run(os.getpid) != first


async def test_a_silent_job_is_killed_once_and_the_next_in_line_is_served(workers, tmp_path):
    diary = tmp_path / "diary"
    hung = asyncio.create_task(workers.reader.run(note_and_hang, diary, patience=1))
    behind = asyncio.create_task(workers.reader.run(os.getpid, patience=1))
    with pytest.raises(JobFailed, match="stopped answering"):
        await hung
    [killed] = map(int, diary.read_text().split())
    assert await behind != killed
    with pytest.raises(ProcessLookupError):
        os.kill(killed, 0)


@pytest.mark.parametrize("apart", [False, True])
async def test_a_child_that_holds_the_pipes_cannot_stall_a_stop(apart):
    worker = Worker()
    child = await worker.run(partial(start_child, start_new_session=apart))
    process = worker._process
    await asyncio.wait_for(worker.stop(), 20)
    if apart:
        os.kill(child, 9)
    assert await asyncio.wait_for(process.stdout.read(), 20) == b""  # The child has ended too.


async def test_a_fork_does_not_hide_a_workers_end():
    with pytest.raises(JobFailed, match="ended"):
        await Worker(retry=False).run(fork_and_die, patience=8)


async def test_progress_keeps_a_long_job_alive(workers):
    heard = []
    assert await workers.grader.run(plod, 25, progress=heard.append, patience=1) == "done"
    assert heard == list(range(25))


async def test_a_table_plays_on_when_its_bot_hangs(workers, monkeypatch, caplog):
    table = play.start(lobby.add_bot(seated(), 0, "ann", "expert").table, 0, "ann").table
    table = play.answer(table, 0, 1, table.prompt(1).id, "draw", by_bot=True).table
    seats, prompt = BotSeats(workers, NO_OWN_BOTS), table.prompt(1)
    await workers.thinker(table).run(abs, 0)
    monkeypatch.setattr(bot_seats.jobs, "choose", hang)
    monkeypatch.setattr("pushluck.server.thinking.workers.SILENCE_SECONDS", 0.3)
    assert await seats.think(table, prompt) is None
    assert seats.choose(table, prompt) in prompt.actions
    assert "stopped answering" in caplog.text


async def test_an_abandoned_jobs_answer_goes_to_nobody_else(workers):
    abandoned = asyncio.create_task(workers.reader.run(str, 1))
    await asyncio.sleep(0)
    abandoned.cancel()
    assert await workers.reader.run(str, 2) == "2"


async def test_neither_a_review_nor_a_solve_holds_up_other_rules(workers):
    solving, other = (started("Bo", game="pig", options={"target": n}) for n in (50, 60))
    busy = workers.grader, workers.thinker(solving)
    slow = [asyncio.create_task(worker.run(time.sleep, 60)) for worker in busy]
    assert await workers.thinker(other).run(abs, -1) == 1
    assert not any(task.done() for task in slow)
    assert workers.thinker(solving) is busy[1]
    await workers.stop()
    await asyncio.gather(*slow, return_exceptions=True)


def test_a_busy_worker_ends_quietly_when_its_server_is_killed():
    command = [sys.executable, "-c", DOOMED_SERVER]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        assert server.stdout.readline().strip() == b"busy"
        server.kill()
        assert server.communicate(timeout=30) == (b"", b"")


@pytest.mark.parametrize("bot", ["expert", "steady"])
async def test_a_bot_that_raises_is_logged_once_and_plays_on(bot, workers, monkeypatch, caplog):
    monkeypatch.setattr(bot_seats.jobs, "choose", divmod)
    monkeypatch.setattr(bot_seats, "load_bot", lambda *_: 1 / 0)
    table = play.start(lobby.add_bot(seated(), 0, "ann", bot).table, 0, "ann").table
    seats = BotSeats(workers, NO_OWN_BOTS)
    table = play.answer(table, 0, 1, table.prompt(1).id, "draw", by_bot=True).table
    for _ in range(2):
        prompt = table.prompt(1)
        assert (await seats.think(table, prompt) or seats.choose(table, prompt)) in prompt.actions
    assert len(caplog.records) == 1
