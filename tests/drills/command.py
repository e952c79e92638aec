"""The command line that the crash and failover drills share."""

import argparse
import asyncio
import tempfile
from pathlib import Path


def main(drill, description, kills):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--tables", type=int, default=20, help="tables in play at once")
    parser.add_argument("--kills", type=int, default=kills)
    parser.add_argument("--seed", type=int, default=0, help="for the line-ups and the pauses")
    flags = parser.parse_args()
    if min(flags.tables, flags.kills) < 1:
        parser.error("--tables and --kills must be 1 or more")
    with tempfile.TemporaryDirectory() as folder:
        figures = asyncio.run(drill(Path(folder), flags.tables, flags.kills, flags.seed))
    for name, count in figures.items():
        print(f"{count:>9,}  {name}")
    print("No acknowledged move was lost or repeated, no draw changed, and every record replays.")
