"""What a game tells the environments: its actions by number, and its views as numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from pushluck.engine.prompts import Prompt

Vector: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

SubjectT = TypeVar("SubjectT")
ViewT = TypeVar("ViewT")


class Sight(Struct, Generic[ViewT], frozen=True):
    """All that an observation is made from. `prompt` is set only for the seat that is to act."""

    view: ViewT
    seat: int
    prompt: Prompt | None


class Number(Generic[SubjectT]):
    """A feature that is one number, from 0 to `high`."""

    def __init__(self, name: str, high: int, read: Callable[[SubjectT], float], text: str) -> None:
        self.name, self.high, self.text = name, high, text
        self.names = (name,)
        self._read = read

    def values(self, subject: SubjectT) -> Sequence[float]:
        """The number."""
        return (self._read(subject),)


class Tally(Generic[SubjectT]):
    """A feature that counts each of `labels`. `read` gives counts, or the things to count."""

    def __init__(
        self,
        name: str,
        high: int,
        labels: Sequence[str],
        read: Callable[[SubjectT], Mapping[str, int] | Iterable[str | None]],
        text: str,
    ) -> None:
        self.name, self.high, self.text = name, high, text
        self.names = tuple(f"{name}.{label}" for label in labels)
        self._places = {label: place for place, label in enumerate(labels)}
        self._read = read

    def values(self, subject: SubjectT) -> Sequence[float]:
        """A count for each label."""
        counts, found = [0] * len(self.names), self._read(subject)
        if isinstance(found, Mapping):
            for label, count in found.items():
                counts[self._places[label]] = count
        else:
            for label in filter(None, found):
                counts[self._places[label]] += 1
        return counts


Feature: TypeAlias = Number[SubjectT] | Tally[SubjectT]


class Encoding(Struct, frozen=True, kw_only=True):
    """One game, for learners. Trained agents rely on every position in it, so nothing may move."""

    actions: tuple[str, ...]
    table: tuple[Feature[Sight[Any]], ...]
    """The features that open an observation."""
    seat: tuple[Feature[Any], ...]
    """The features that follow for each of the view's seats, from the observer's own on."""
    draw: Callable[[Any], Iterable[str]]
    """A view as lines of text."""

    def bounds(self, players: int) -> dict[str, int]:
        """The name of each number in an observation, in order, with the most that it can be."""
        blocks: list[tuple[str, Sequence[Feature[Any]]]] = [("", self.table), ("me.", self.seat)]
        blocks += [(f"rival{number}.", self.seat) for number in range(1, players)]
        return {
            prefix + name: feature.high
            for prefix, features in blocks
            for feature in features
            for name in feature.names
        }

    def encode(self, sight: Sight[Any]) -> Vector:
        """The numbers that `bounds` names."""
        numbers: list[float] = []
        for feature in self.table:
            numbers += feature.values(sight)
        seats = sight.view.seats
        for seat in seats[sight.seat :] + seats[: sight.seat]:
            for feature in self.seat:
                numbers += feature.values(seat)
        return np.array(numbers, np.float32)


def with_spares(size: int, *names: str) -> tuple[str, ...]:
    """`names`, and placeholders up to `size`, so that a name can be added and nothing moves."""
    if len(names) > size:
        raise ValueError(f"{len(names)} names do not fit in {size} places. See docs/rl.md.")
    return (*names, *(f"spare-{place}" for place in range(len(names), size)))


@cache
def encoding_of(game: str) -> Encoding:
    """The encoding of a known game. Only that game's is imported."""
    encoding: Encoding = import_module(f"pushluck.rl.games.{game.replace('-', '_')}").ENCODING
    return encoding
