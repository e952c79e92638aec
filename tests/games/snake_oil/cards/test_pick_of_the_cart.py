import pytest

from tests.games.snake_oil.scenario import (
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "pick-of-the-cart"


def test_each_player_takes_a_black_an_unlocked_two_or_three_rubies():
    me, rival = with_card(CARD)
    assert me.actions == {
        "gain:black-1",
        "gain:green-2",
        "gain:blue-2",
        "gain:red-2",
        "take:rubies",
    }
    assert me.do("take:rubies").gained(CARD) == {"rubies": 3}
    assert me.prompt is None
    assert rival.do("gain:red-2").gained(CARD) == {"tiles": ("red-2",)}


def test_yellow_is_on_the_cart_once_it_is_unlocked():
    assert "gain:yellow-2" in with_card(CARD, round=2)[0].actions
