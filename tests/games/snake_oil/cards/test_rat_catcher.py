import pytest

from tests.games.snake_oil.scenario import (
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "rat-catcher"


def test_up_to_three_tails_sell_for_a_ruby_each():
    far, near, leader = with_card(CARD, seat(), seat(score=11), seat(score=13), round=2)
    assert far.actions == {"sell:1", "sell:2", "sell:3", "decline"}
    assert (near.actions, leader.prompt) == ({"sell:1", "decline"}, None)
    assert (far.do("sell:3").position, far.rubies) == (2, 4)
    assert (near.do("decline").position, near.rubies) == (1, 1)
