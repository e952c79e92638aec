import pytest

from tests.games.snake_oil.scenario import (
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "rat-bounty"


def test_tails_are_measured_as_the_card_is_revealed():
    last, near, leader = with_card(CARD, seat(), seat(score=10), seat(score=11), round=2)
    assert last.do("take:points").score == 4
    assert near.do("take:points").score == 11
    assert leader.do("gain:yellow-4").gained(CARD) == {"tiles": ("yellow-4",)}


def test_the_first_round_has_no_tails_and_no_yellow():
    me, _ = with_card(CARD, seat(), seat(score=11))
    assert me.actions == {"gain:green-4", "gain:blue-4", "gain:red-4", "take:points"}
    assert me.do("take:points").score == 0
