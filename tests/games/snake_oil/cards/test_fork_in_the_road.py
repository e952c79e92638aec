import pytest

from tests.games.snake_oil.scenario import (
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "fork-in-the-road"


def test_each_player_takes_two_steps_or_a_purple():
    me, rival = with_card(CARD, round=3)
    assert me.do("take:steps").gained(CARD) == {"droplet": 2}
    assert rival.do("gain:purple-1").gained(CARD) == {"tiles": ("purple-1",)}


@pytest.mark.rule("11.2")
def test_while_purple_is_locked_the_one_answer_settles_itself():
    me, _ = with_card(CARD, round=2)
    assert (me.droplet, me.prompt.kind) == (2, "brew")


@pytest.mark.rule("11.2")
def test_it_also_settles_itself_when_a_rival_takes_the_last_purple():
    me, rival = with_card(CARD, round=3, supply={"purple-1": 1})
    assert me.actions == {"take:steps", "gain:purple-1"}
    rival.do("gain:purple-1")
    assert (me.droplet, me.prompt.kind) == (2, "brew")
