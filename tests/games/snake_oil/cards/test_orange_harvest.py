import pytest

from tests.games.snake_oil.scenario import (
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "orange-harvest"


def test_only_oranges_move_further():
    assert with_card(CARD)[0].draw("orange-1 green-1 orange-1").spaces == [2, 3, 5]
