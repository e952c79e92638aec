"""The public surface, as one line for each thing that a program may rely on."""

import asyncio

from tests.release import command_surface, python_surface, server_surface


def collect(release, scratch):
    """What the product offers now. The saves in the folder `release` serve as its input."""
    scratch.mkdir(exist_ok=True)
    found = {
        *python_surface.exports(),
        *python_surface.vocabulary(),
        *python_surface.environments(),
        *command_surface.commands(),
        *command_surface.outputs(release, scratch),
        *command_surface.piped_pig(scratch),
        *asyncio.run(server_surface.toured(scratch / "server")),
    }
    for record in release.glob("*.jsonl"):
        found |= python_surface.retold(record, scratch)
    return found


def pinned(release):
    """What a release promised."""
    return set((release / "surface.txt").read_text(encoding="utf-8").splitlines())
