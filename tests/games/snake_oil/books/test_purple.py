import pytest

from tests.games.snake_oil.scenario import scenario


@pytest.mark.rule("6.2")
@pytest.mark.parametrize(
    ("purples", "reward"),
    [
        (0, {}),
        (1, {"points": 1}),
        (2, {"points": 1, "rubies": 1}),
        (3, {"points": 2, "droplet": 1}),
        (5, {"points": 2, "droplet": 1}),
    ],
)
def test_e19_purple_tiers_do_not_add_up(purples, reward):
    assert scenario().draw("purple-1 " * purples).stop().gained("purple") == reward
