"""Chance is an explicit step: the rules state the odds, and a source picks the outcome."""

import hashlib
import hmac
import random
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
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


def seeded(seed: int | None) -> Source:
    """Fast, repeatable chance for local games. With no seed, fresh entropy is used."""
    key = random.SystemRandom().getrandbits(128) if seed is None else seed
    generators: dict[int | None, Callable[[], float]] = {}
    streams: dict[int | None, list[float]] = {}

    def extend(seat: int | None, count: int) -> float:
        if seat not in streams:
            # `random()` is the one method whose sequence Python keeps between versions.
            generators[seat], streams[seat] = random.Random(f"chance/{key}/{seat}").random, []
        numbers = streams[seat]
        numbers += islice(iter(generators[seat], None), count + _READ_AHEAD - len(numbers))
        return numbers[count]

    def pick(step: Chance, count: int) -> str:
        try:
            number = streams[step.seat][count]
        except LookupError:
            number = extend(step.seat, count)
        outcomes = step.outcomes
        if type(outcomes) is Die:
            return outcomes.faces[int(number * len(outcomes.faces))]
        return _outcome_at(outcomes, int(number * sum(outcomes.values())))

    return pick


@lru_cache(maxsize=_SECRETS_AT_HAND)
def keyed(secret: str) -> Source:
    """Chance that cannot be predicted without `secret`, and can be checked with it."""
    keyed_hash = hmac.new(secret.encode(), digestmod="sha256")

    def pick(step: Chance, count: int) -> str:
        stream, mac = "table" if step.seat is None else step.seat, keyed_hash.copy()
        mac.update(f"{stream}:{count}".encode())
        point = int.from_bytes(mac.digest()) % sum(step.outcomes.values())
        return _outcome_at(step.outcomes, point)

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


def _outcome_at(outcomes: Counts, point: int) -> str:
    for outcome, weight in outcomes.items():
        point -= weight
        if point < 0:
            return outcome
    raise AssertionError("A chance step needs at least one outcome.")
