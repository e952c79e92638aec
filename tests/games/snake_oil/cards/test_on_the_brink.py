import pytest

from tests.games.snake_oil.scenario import (
    all_stop,
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "on-the-brink"


def test_only_a_white_total_of_exactly_seven_earns_a_step():
    players = with_card(CARD, *(seat(pot="white-1 " * total) for total in (6, 7, 7)))
    players[2].draw("white-1")
    assert [each.gained(CARD) for each in all_stop(players)] == [{}, {"droplet": 1}, {}]
