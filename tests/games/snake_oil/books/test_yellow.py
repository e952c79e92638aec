import pytest

from tests.games.snake_oil.scenario import scenario

pytestmark = pytest.mark.rule("5.7")


def test_e11_yellow_removes_one_white_and_keeps_its_place():
    me = scenario().draw("white-2 white-3 yellow-1 yellow-2").stop()
    assert (me.spaces, me.white, me.pays) == ([2, 6, 8], 2, (9, 9, 1, "ruby"))


def test_e12_after_the_flask_yellow_removes_the_white_before():
    me = scenario(bag="white-1 white-2 yellow-1")
    me.draw("white-1 white-2").do("flask").draw("yellow-1")
    assert (me.spaces, me.white, me.bag) == ([2], 0, {"white-1": 1, "white-2": 1})


def test_a_yellow_that_follows_no_white_does_nothing():
    assert scenario().draw("yellow-1 white-1 orange-1 yellow-1").spaces == [1, 2, 3, 4]


def test_the_white_left_behind_a_yellow_cannot_be_flasked():
    scenario().draw("white-2 white-3 yellow-1").is_refused("flask")
