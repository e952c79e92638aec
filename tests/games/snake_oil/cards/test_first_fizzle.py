import pytest

from tests.games.snake_oil.scenario import (
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "first-fizzle"


@pytest.mark.parametrize("flask", [True, False])
def test_the_first_white_may_go_back_with_no_flask_needed_or_spent(flask):
    me = with_card(CARD, seat(flask=flask), seat())[0].draw("orange-1 white-3").do("return")
    assert (me.white, me.position, me.flask) == (0, 1, flask)
    assert me.draw("white-3").prompt.kind == "brew"


def test_declining_uses_up_the_offer_and_leaves_the_flask_open():
    me = with_card(CARD)[0].draw("white-1").do("decline")
    assert "flask" in me.actions
    assert me.draw("white-3").prompt.kind == "brew"
