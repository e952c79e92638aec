import pytest

from tests.games.snake_oil.scenario import scenario

pytestmark = pytest.mark.rule("5.6")


def test_e10_red_counts_the_oranges_already_placed():
    me = scenario().draw("red-1 orange-1 red-1 orange-1 orange-1 red-2").stop()
    assert (me.spaces, me.pays) == ([1, 2, 4, 5, 6, 10], (11, 11, 2))


@pytest.mark.parametrize(("oranges", "move"), [(0, 4), (1, 5), (2, 5), (3, 6), (5, 6)])
def test_the_bonus_is_one_for_up_to_two_oranges_and_never_more_than_two(oranges, move):
    assert scenario(pot="orange-1 " * oranges).draw("red-4").position == oranges + move
