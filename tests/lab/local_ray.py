"""A Ray cluster on loopback that talks to nothing else."""

import os
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tests.lab.processes import family
from tests.servers import reserved_port

# Even with the dashboard and reporting off, Ray starts the dashboard's process, which asks cloud
# metadata addresses where it is. No flag prevents that, so this `ray` never starts the process.
# Several nodes need cluster mode, in which `ray start` looks up a route for its address: there it
# is given loopback instead. The processes that it starts stay out of that mode.
START = """
import os

os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "1"
from ray._private import services
from ray._private.node import Node
from ray.scripts.scripts import main

os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
assert Node.start_api_server and services.node_ip_address_from_perspective
services.node_ip_address_from_perspective = lambda *_: "127.0.0.1"
Node.start_api_server = lambda *_, **__: None
main()
"""


class LocalRay:
    def __init__(self):
        # Ray's sockets need a shorter path than pytest's folders have.
        self._home = tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True)
        self.nodes = []
        self._reservation = reserved_port()  # Or another test could take it while Ray starts.
        self._port = self._reservation.getsockname()[1]
        self.address = f"127.0.0.1:{self._port}"
        self.environment = os.environ | {
            "HOME": self._home.name,
            "RAY_TMPDIR": self._home.name,
            "RAY_raylet_start_wait_time_s": "120",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(),
            "RAY_USAGE_STATS_ENABLED": "0",
            # Else it swaps 127.0.0.1 for the address that has a route to a public DNS server.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for node in self.nodes:
            self.kill(node)
        self._reservation.close()
        self._home.cleanup()

    def add_node(self, cores):
        head = ["--head", f"--port={self._port}", "--include-dashboard=false"]
        flags = [f"--address={self.address}"] if self.nodes else [*head, "--disable-usage-stats"]
        flags += ["--node-ip-address=127.0.0.1", f"--num-cpus={cores}", "--num-gpus=0", "--block"]
        flags += ["--no-monitor", "--include-log-monitor=false"]
        flags += ["--object-store-memory=80000000", "--min-worker-port=0", "--max-worker-port=0"]
        log = Path(self._home.name, f"node-{len(self.nodes)}.log")
        with log.open("w") as output:
            node = subprocess.Popen(
                [sys.executable, "-u", "-c", START, "start", *flags],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=self._home.name,
                env=self.environment,
                start_new_session=True,
            )
        self.nodes.append(node)
        while "Ray runtime started" not in log.read_text():
            assert node.poll() is None, log.read_text()
            time.sleep(0.1)
        return node

    def kill(self, node):
        if node.poll() is None:
            for pid in family(node.pid):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            node.wait()
