"""What the table has yet to do, in a form that a view can carry. None of it is secret."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias, Union

from pushluck.games.snake_oil import rounds  # noqa: F401 - it brings in every kind of task
from pushluck.games.snake_oil.tasks import Gamble, Question, Task


def _heirs(base: type[Task]) -> Iterator[type[Task]]:
    for heir in base.__subclasses__():
        yield heir
        yield from _heirs(heir)


if TYPE_CHECKING:
    AnyTask: TypeAlias = Task
else:
    # To read a task back from JSON, msgspec needs every class that it could be.
    AnyTask = Union[*_heirs(Question), *_heirs(Gamble)]
