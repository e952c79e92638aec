import pytest

from tests.games.snake_oil.scenario import (
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "trade-up"
LUCK = {(0, "show"): "green-1 red-2 blue-4 white-1", (1, "show"): "white-1 white-2 orange-1 red-4"}


def test_a_shown_tile_goes_one_size_up_and_whoever_has_none_gains_a_green():
    me, rival = with_card(CARD, luck=LUCK)
    assert me.actions == {"swap:green-1:green-2", "swap:red-2:red-4", "decline"}
    assert rival.gained(CARD) == {"tiles": ("green-1",)}
    me.do("swap:red-2:red-4")
    assert (me.bag["red-2"], me.bag["red-4"]) == (4, 6)


def test_turning_a_swap_down_earns_nothing():
    assert with_card(CARD, luck=LUCK)[0].do("decline").gained(CARD) == {}


@pytest.mark.rule("11.2")
def test_losing_the_only_swap_to_a_rival_earns_the_green():
    luck = {(number, "show"): "red-1 white-1 white-1 white-1" for number in range(2)}
    me, rival = with_card(CARD, luck=luck, supply={"red-2": 1})
    rival.do("swap:red-1:red-2")
    assert (me.gained(CARD), me.prompt.kind) == ({"tiles": ("green-1",)}, "brew")
