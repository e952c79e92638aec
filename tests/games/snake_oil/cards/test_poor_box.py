import pytest

from tests.games.snake_oil.scenario import (
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "poor-box"


def test_all_who_tie_for_fewest_rubies_take_one():
    players = with_card(CARD, seat(rubies=0), seat(rubies=1), seat(rubies=0))
    assert [each.rubies for each in players] == [1, 1, 1]
