"""An advisor's figures, as people read them."""

from typing import Final

from msgspec import Struct


class Unit(Struct, frozen=True):
    """How one kind of value is written. `name` follows an amount: `4.2% chance to win`."""

    name: str
    pattern: str

    def amount(self, value: float) -> str:
        """Such as `4.2%` or `1.25`."""
        return format(value, f"z{self.pattern}")

    def signed(self, value: float) -> str:
        """Such as `+4.2%` or `-1.25`."""
        return format(value, f"+z{self.pattern}")

    def worded(self, value: float, exact: bool) -> str:
        """An amount with its unit, which says so if it is an estimate."""
        return f"{'' if exact else 'about '}{self.amount(value)} {self.name}"


_UNITS: Final = {
    "win-chance": Unit("chance to win", ".1%"),
    "points": Unit("points of lead", ".2f"),
}


def unit_named(name: str) -> Unit:
    """An advisor's unit. One that a newer server names is shown as plain numbers."""
    return _UNITS.get(name, Unit(name, ".2f"))


def certainty(exact: bool) -> str:
    """The label that goes with every set of figures."""
    return "exact" if exact else "estimated"
