import pytest

from tests.games.snake_oil.scenario import (
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "gem-prize"


def test_a_ruby_space_pays_two_points_even_to_a_bust_player_who_buys():
    me, rival = with_card(CARD)
    rival.stop()
    me.draw("white-3 white-3 white-2").do("buy")
    assert (me.score, me.rubies, rival.score) == (2, 2, 0)
