import pytest

from tests.games.snake_oil.scenario import (
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "underdog"


def test_all_who_tie_for_fewest_points_gain_a_green():
    players = with_card(CARD, seat(score=2), seat(score=3), seat(score=2))
    green = {"tiles": ("green-1",)}
    assert [each.gained(CARD) for each in players] == [green, {}, green]


def test_the_last_green_goes_by_seat_order():
    players = with_card(CARD, round=2, supply={"green-1": 1})
    assert [each.gained(CARD) for each in players] == [{}, {"tiles": ("green-1",)}]
