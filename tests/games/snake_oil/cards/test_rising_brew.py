import pytest

from tests.games.snake_oil.scenario import (
    with_card,
)

pytestmark = pytest.mark.rule("13.3")

CARD = "rising-brew"


def test_everyone_takes_a_step_that_counts_this_round():
    assert [(each.droplet, each.position) for each in with_card(CARD)] == [(1, 1), (1, 1)]
