import pytest

from tests.games.snake_oil.scenario import (
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "free-roll"


def test_everyone_rolls_once():
    me, rival = with_card(CARD, luck={(0, "bonus-die"): "points-2", (1, "bonus-die"): "ruby"})
    assert (me.gained("bonus-die"), rival.gained("bonus-die")) == ({"points": 2}, {"rubies": 1})
