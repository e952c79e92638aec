import pytest

from tests.games.snake_oil.scenario import (
    all_stop,
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "hot-dice"


def test_the_winner_of_the_die_gets_two_rolls():
    me, rival = with_card(CARD, seat(pot="orange-1"), seat())
    all_stop([me.will_get("bonus-die", "points-2 ruby"), rival])
    assert (me.gained("bonus-die"), rival.gained("bonus-die")) == ({"points": 2, "rubies": 1}, {})
