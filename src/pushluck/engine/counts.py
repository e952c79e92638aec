"""A read-only tally, safe to share between states, views and chance steps."""

from typing import NoReturn

# Only a copy that nobody else has seen yet is ever written to.
_put = dict.__setitem__
_drop = dict.__delitem__


class Counts(dict[str, int]):
    """How many there are of each name. A missing name counts 0.

    It is a `dict`, so that reading and encoding it cost no more than they must.
    """

    __slots__ = ()

    def plus(self, name: str) -> "Counts":
        """One more of `name`. Names stay sorted, so their order tells nothing of the past."""
        if name in self:
            return self.with_count(name, self[name] + 1)
        return Counts(sorted([*self.items(), (name, 1)]))

    def minus(self, name: str) -> "Counts":
        """One fewer of `name`, which is no longer listed once there is none."""
        copy = Counts(self)
        if self[name] > 1:
            _put(copy, name, self[name] - 1)
        else:
            _drop(copy, name)
        return copy

    def with_count(self, name: str, count: int) -> "Counts":
        """Exactly `count` of `name`, listed even at 0."""
        copy = Counts(self)
        _put(copy, name, count)
        return copy

    def __missing__(self, name: str) -> int:
        return 0

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type["Counts"], tuple[dict[str, int]]]:
        return Counts, (dict(self),)

    def _refuse(self, *_args: object, **_kwargs: object) -> NoReturn:
        raise TypeError("These counts are read-only. Copy them first, with dict(...).")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse
