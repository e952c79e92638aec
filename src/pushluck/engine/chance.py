"""Chance is an explicit step: the rules state the odds, and a source picks the outcome."""

import hashlib
import hmac
import random
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from math import floor
from typing import Final, TypeAlias

from msgspec import Struct

from pushluck.engine.counts import Counts, Die
from pushluck.engine.errors import SetupError, quoted

_READ_AHEAD: Final = 48
_SECRETS_AT_HAND: Final = 2048


class Chance(Struct, frozen=True, gc=False):
    """A random step that is due. `outcomes` maps each outcome to a whole-number weight."""

    kind: str
    seat: int | None
    outcomes: Counts


Source: TypeAlias = Callable[[Chance, int], str]
"""Picks a step's outcome, given how many steps its seat's stream has already had.

Each seat has a stream of its own, so that clicking first changes nobody's tiles. A source answers
the same question the same way every time, so a refused or unstored move needs no undo.
"""


def deal(source: Source, step: Chance, streams: list[int]) -> str:
    """Pick the step's outcome, and count it in `streams`: each seat's, and last the table's."""
    stream = -1 if step.seat is None else step.seat
    streams[stream] += 1
    return source(step, streams[stream] - 1)


def seeded(seed: int | None) -> Source:
    """Fast, repeatable chance for local games. With no seed, fresh entropy is used."""
    key = random.SystemRandom().getrandbits(128) if seed is None else seed
    generators: dict[int | None, Callable[[], float]] = {}
    streams: dict[int | None, list[float]] = {}

    def extend(seat: int | None, count: int) -> float:
        if seat not in streams:
            generators[seat], streams[seat] = _generator(key, seat), []
        numbers = streams[seat]
        numbers += islice(iter(generators[seat], None), count + _READ_AHEAD - len(numbers))
        return numbers[count]

    def pick(step: Chance, count: int) -> str:
        try:
            number = streams[step.seat][count]
        except LookupError:
            number = extend(step.seat, count)
        return _outcome_at(step.outcomes, number)

    return pick


def in_turn(seed: int) -> Callable[[Chance], str]:
    """The outcomes of `seeded(seed)`, for a game that asks for each once and so needs no count."""
    generators: dict[int | None, Callable[[], float]] = {}

    def choose(step: Chance) -> str:
        if step.seat not in generators:
            generators[step.seat] = _generator(seed, step.seat)
        return _outcome_at(step.outcomes, generators[step.seat]())

    return choose


@lru_cache(maxsize=_SECRETS_AT_HAND)
def keyed(secret: str) -> Source:
    """Chance that cannot be predicted without `secret`, and can be checked with it."""
    keyed_hash = hmac.new(secret.encode(), digestmod="sha256")

    def pick(step: Chance, count: int) -> str:
        stream, mac = "table" if step.seat is None else step.seat, keyed_hash.copy()
        mac.update(f"{stream}:{count}".encode())
        total = sum(step.outcomes.values())
        point = int.from_bytes(mac.digest()) % total
        return _outcome_at(step.outcomes, (point + 0.5) / total)  # Clear of any rounding.

    return pick


@lru_cache(maxsize=_SECRETS_AT_HAND)
def commitment_to(secret: str) -> str:
    """What is published before the game, so that the secret cannot be swapped during it."""
    return hashlib.sha256(secret.encode()).hexdigest()


def scripted(choose: Callable[[Chance], str]) -> Source:
    """Let `choose` name each outcome."""

    def pick(step: Chance, _count: int) -> str:
        outcome = choose(step)
        if not isinstance(outcome, str) or outcome not in step.outcomes:
            raise SetupError(
                f"{quoted(outcome)} is not an outcome of this {step.kind} step. "
                f"Return one of these strings: {', '.join(step.outcomes)}."
            )
        return str(outcome)  # A subclass, such as NumPy's, could not be saved.

    return pick


def _generator(key: int, seat: int | None) -> Callable[[], float]:
    # `random()` is the one method whose sequence Python keeps between versions.
    return random.Random(f"chance/{key}/{seat}").random


def _outcome_at(outcomes: Counts, fraction: float) -> str:
    """The outcome that lies so far along, when all are laid end to end by weight."""
    if type(outcomes) is Die:
        return outcomes.faces[floor(fraction * len(outcomes.faces))]
    point = floor(fraction * sum(outcomes.values()))
    for outcome, weight in outcomes.items():
        if point < weight:
            return outcome
        point -= weight
    raise AssertionError("A chance step needs at least one outcome.")
