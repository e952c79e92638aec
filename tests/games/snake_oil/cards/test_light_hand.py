import pytest

from tests.games.snake_oil.scenario import (
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "light-hand"


def test_all_who_show_the_lowest_sum_gain_a_blue_and_the_rest_a_ruby():
    light, heavy = "white-1 " * 5, "white-1 " * 4 + "red-2"
    luck = {(0, "show"): light, (1, "show"): heavy, (2, "show"): light}
    players = with_card(CARD, seat(), seat(), seat(), luck=luck)
    blue = {"tiles": ("blue-2",)}
    assert [each.gained(CARD) for each in players] == [blue, {"rubies": 1}, blue]
    assert players[0].view.seats[1].shown == tuple(heavy.split())
    assert players[1].bag == seat()[0].bag
