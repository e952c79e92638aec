import pytest

from tests.games.snake_oil.scenario import (
    all_stop,
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "spilled-profits"


def test_the_next_seat_after_a_bust_picks_an_unlocked_two():
    left, right, bust = with_card(CARD, seat(), seat(), seat())
    bust.draw("white-3 white-3 white-2")
    all_stop([left, right])
    assert (left.actions, right.prompt) == ({"gain:green-2", "gain:blue-2", "gain:red-2"}, None)
    assert left.do("gain:blue-2").gained(CARD) == {"tiles": ("blue-2",)}


@pytest.mark.rule("11.2")
def test_with_no_tile_to_pick_the_choice_is_skipped():
    me, bust = with_card(CARD, supply={"green-2": 0, "blue-2": 0, "red-2": 0})
    bust.draw("white-3 white-3 white-2")
    assert (me.stop().gained(CARD), bust.prompt.kind) == ({}, "bust")
