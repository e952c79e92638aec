import pytest

from tests.games.snake_oil.scenario import all_stop, scenario


@pytest.mark.rule("6.2")
@pytest.mark.parametrize(
    ("drawn", "reward"),
    [
        ("green-1 green-4 orange-1", {"rubies": 1}),
        ("green-2 green-4", {"rubies": 2}),
        ("green-1 white-1 yellow-1", {"rubies": 1}),
        ("green-1 orange-1 orange-1", {}),
        ("green-1 white-3 white-3 green-1 white-2", {"rubies": 1}),
    ],
)
def test_e18_green_looks_at_the_last_two_tiles(drawn, reward):
    (me,) = all_stop([scenario().draw(drawn)])
    assert me.gained("green") == reward
