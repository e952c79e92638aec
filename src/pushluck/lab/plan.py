"""What a run plays: each game's seed and seating follow from its number alone."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import Final

from msgspec import Struct

GAMES: Final = 1000
TIMEOUT: Final = 10.0
MOVES_PER_SEAT: Final = 5000


class Entrant(Struct, frozen=True):
    """A bot in a run: the name that it is shown under, and the name that loads it."""

    name: str
    bot: str
    built_in: bool


class Plan(Struct, frozen=True, kw_only=True):
    """All that decides a run's result. Games are numbered from 1."""

    game: str
    options: Mapping[str, object]
    entrants: tuple[Entrant, ...]
    seats: int
    games: int
    seed: int
    max_moves: int
    timeout: float

    def game_seed(self, number: int) -> int:
        """The seed of one game. The first has the run's own, so a run of one replays any game."""
        return self.seed if number == 1 else derived(self.seed, number)

    def seating(self, number: int) -> tuple[int, ...]:
        """The entrant in each seat. The first game seats them as they were given.

        In a block of as many games as entrants, a table's pattern moves once around the ring of
        entrants, so each takes each seat once. Block by block, the first seat meets every rival.
        """
        count = len(self.entrants)
        block, turn = divmod(number - 1, count)
        cycle, shift = divmod(block, max(count - 1, 1))
        # Tables of two are balanced by the pattern alone. Larger ones need new neighbours.
        ring, pattern = _arrangement(count, self.seats, cycle if self.seats > 2 else 0, shift)
        return tuple([ring[(turn + step) % count] for step in pattern])


def derived(seed: int, purpose: object) -> int:
    """Another seed, which tells nothing of `seed`. It is short enough for any JSON reader."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=6).digest())


@lru_cache(maxsize=4)
def _arrangement(count: int, seats: int, cycle: int, shift: int) -> tuple[list[int], list[int]]:
    ring, steps = list(range(count)), list(range(1, count))
    shuffle = Random(cycle).shuffle
    if cycle:
        shuffle(ring)
    # The first block keeps the given order. Later ones must not favour neighbours in the ring.
    rest = steps if cycle else steps[seats - 1 :]
    shuffle(rest)
    steps[len(steps) - len(rest) :] = rest
    return ring, [0, *(steps[shift:] + steps[:shift])[: seats - 1]]
