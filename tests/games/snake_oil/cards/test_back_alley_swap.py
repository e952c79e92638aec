import pytest

from tests.games.snake_oil.scenario import (
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "back-alley-swap"


def test_one_ruby_buys_one_small_unlocked_tile():
    me, penniless = with_card(CARD, seat(rubies=2), seat(rubies=0))
    assert me.actions == {"gain:orange-1", "gain:green-1", "gain:blue-1", "gain:red-1", "decline"}
    assert penniless.prompt is None
    assert me.do("gain:red-1").gained(CARD) == {"rubies": -1, "tiles": ("red-1",)}
    assert me.prompt.kind == "brew"
