import pytest

from tests.games.snake_oil.scenario import (
    all_stop,
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "open-tap"


def test_flasks_are_refilled_after_the_shop_and_before_rubies_are_spent():
    me, rival = all_stop(with_card(CARD, seat(flask=False, rubies=2), seat()))
    assert not me.do("decline").flask
    rival.do("decline")
    assert (me.flask, me.rubies, me.actions) == (True, 2, {"spend:droplet", "decline"})
