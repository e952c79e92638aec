"""How strong and how quick Snake Oil's expert is: `python -m benchmarks.expert`."""

import argparse
import math
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from typing import NamedTuple

from pushluck import Match, load_bot

FIRST_SEED = 7_000_000  # Training draws its seeds from names, so it never met these.


class Table(NamedTuple):
    """One expert's opponents and rules, and the share of wins that it must reach."""

    name: str
    rivals: int
    options: dict[str, object]
    target: float


TABLES = (
    Table("base", 3, {}, 0.55),
    Table("duel", 1, {}, 0.75),
    Table("set-2", 3, {"books": 2}, 0.45),
    Table("set-3", 3, {"books": 3}, 0.45),
    Table("set-4", 3, {"books": 4}, 0.45),
    Table("extras", 3, {"fortune_cards": True, "test_tubes": True}, 0.45),
)


def play(table: Table, bot: str, seed: int) -> tuple[float, list[float]]:
    """The bot's share of one game's win, and the CPU seconds of each of its decisions."""
    players = table.rivals + 1
    mine, seconds = seed % players, []
    match = Match("snake-oil", players, table.options, seed=seed)
    bots = [
        load_bot("snake-oil", bot if seat == mine else "steady", seed) for seat in range(players)
    ]
    for seat in cycle(range(players)):
        if match.finished:
            break
        for prompt in [prompt for prompt in match.prompts() if prompt.seat == seat]:
            began = time.process_time()
            action = bots[seat].choose(match.view(seat), prompt)
            if seat == mine:
                seconds.append(time.process_time() - began)
            match.act(seat, action)
    return (mine in match.winners) / len(match.winners), seconds


def main() -> None:
    """Print a line for each table, and fail if one misses its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=[table.name for table in TABLES])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--bot", default="expert")
    args, missed = parser.parse_args(), False
    with ProcessPoolExecutor() as pool:
        for table in (table for table in TABLES if table.name in args.tables):
            seeds = range(args.seed, args.seed + args.games)
            games = list(pool.map(partial(play, table, args.bot), seeds, chunksize=10))
            shares = [share for share, _ in games]
            mean, margin = (
                statistics.mean(shares),
                1.96 * statistics.stdev(shares) / math.sqrt(len(shares)),
            )
            cuts = statistics.quantiles([s for _, seconds in games for s in seconds], n=100)
            missed |= mean < table.target
            print(
                f"{table.name:7} {mean:.1%} ± {margin:.1%} of {args.games:,} (target "
                f"{table.target:.0%}); median {cuts[49] * 1e3:.2f} ms, "
                f"99th percentile {cuts[98] * 1e3:.1f} ms",
                flush=True,
            )
    sys.exit(missed)


if __name__ == "__main__":
    main()
