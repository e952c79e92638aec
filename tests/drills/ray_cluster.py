"""Play on two local Ray nodes, kill a worker and then a node, and compare with one process.

python -m tests.drills.ray_cluster
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.lab.local_ray import LocalRay
from tests.lab.processes import family

GAMES = 30_000
BOT = """
import os
from pathlib import Path
from tactics import ENOUGH

class Bot:
    def __init__(self, rng):
        self.enough = ENOUGH + rng.randrange(5)
        # One byte a game, under the id of the Ray worker that watches this process.
        with Path({trail!r}, str(os.getppid())).open("ab") as trail:
            trail.write(b".")

    def choose(self, view, prompt):
        return "hold" if view.turn_total >= self.enough else "roll"
"""


def main():
    with tempfile.TemporaryDirectory() as name, LocalRay() as cluster:
        folder, trail = Path(name), Path(name, "trail")
        trail.mkdir()
        (folder / "tactics.py").write_text("ENOUGH = 18")
        (folder / "bot.py").write_text(BOT.format(trail=str(trail)))
        head, second = cluster.add_node(cores=1), cluster.add_node(cores=1)

        def start(*flags):
            command = [sys.executable, "-m", "pushluck", "simulate", "pig", "--json", "--seed=1"]
            command += ["--bots=bot.py,hold-at-20", f"--games={GAMES}", *flags]
            return subprocess.Popen(
                command, cwd=folder, env=cluster.environment, stdout=subprocess.PIPE
            )

        def played():
            return {int(file.name): file.stat().st_size for file in trail.iterdir()}

        def worker_at_play(node, games):
            while run.poll() is None:
                workers = set(played()) & set(family(node.pid))
                if workers and sum(played().values()) >= games:
                    return workers.pop()
                time.sleep(0.05)
            sys.exit("The run ended before anything could be killed.")

        run = start(f"--ray={cluster.address}")
        try:
            os.kill(worker_at_play(head, GAMES // 4), signal.SIGKILL)
            print(f"Killed a worker after {sum(played().values()):,} games.")
            worker_at_play(second, GAMES // 2)
            cluster.kill(second)
            print(f"Killed the other node after {sum(played().values()):,} games.")
            on_ray = result_of(run)
        finally:
            run.kill()
        print(f"{sum(played().values()):,} games were begun, to finish {on_ray['games']:,}.")
        same = on_ray == result_of(start("--jobs=1"))
    print(f"The result is {'the same as' if same else 'NOT that of'} --jobs 1.")
    sys.exit(not same)


def result_of(run):
    return json.loads(run.communicate()[0]) | {"seconds": None}


if __name__ == "__main__":
    main()
