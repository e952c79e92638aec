import pytest

from tests.games.snake_oil.scenario import (
    all_stop,
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "gem-seam"


def test_a_ruby_space_pays_two_rubies():
    players = all_stop(with_card(CARD, seat(pot="red-4", rubies=0), seat(rubies=0)))
    assert [each.rubies for each in players] == [2, 0]
