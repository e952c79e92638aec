"""What the benchmarks with several parts share: choosing parts, and judging their figures."""

import argparse
import operator
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

_RELATIONS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}


class Target(NamedTuple):
    """A measured figure, and the bound that it must keep."""

    name: str
    figure: float
    relation: str
    bound: float

    @property
    def met(self) -> bool:
        """Whether the figure keeps its bound."""
        return _RELATIONS[self.relation](self.figure, self.bound)

    def __str__(self) -> str:
        verdict = "met" if self.met else "MISSED"
        return f"{self.name}: {self.figure:.3f} (target {self.relation} {self.bound:g}, {verdict})"


Part = Callable[[argparse.Namespace], Iterable[Target]]


def positive(kind: type[float]) -> Callable[[str], float]:
    """An argument type for numbers above zero."""

    def positive_number(text: str) -> float:
        if not kind(text) > 0:
            raise ValueError(text)
        return kind(text)

    return positive_number


def run_parts(parser: argparse.ArgumentParser, parts: Mapping[str, Part]) -> None:
    """Run the parts named on the command line, or else all, and fail if any misses a target."""
    names = ", ".join(parts)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {names}; all by default")
    arguments = parser.parse_intermixed_args()
    if unknown := [name for name in arguments.parts if name not in parts]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {names}")
    if sys.platform != "linux":
        sys.exit("This benchmark reads /proc, so it needs Linux.")
    missed = []
    for name in arguments.parts or parts:
        print(f"\n==> {name}", flush=True)
        for target in parts[name](arguments):
            print(target, flush=True)
            if not target.met:
                missed.append(target.name)
    if missed:
        sys.exit("\nMissed: " + "; ".join(missed))
