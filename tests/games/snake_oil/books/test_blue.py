import pytest

from tests.games.snake_oil.scenario import scenario, seat, table

pytestmark = pytest.mark.rule("5.5")


def test_a_blue_offers_each_peeked_tile_or_none_and_nothing_else():
    me = scenario().draw("white-1 blue-4", peek="green-1 white-1 green-1 red-2")
    assert me.actions == {"place:green-1", "place:red-2", "place:white-1", "decline"}


def test_e5_no_flask_after_declining_a_peek():
    me = scenario().draw("white-3 blue-1", peek="white-2").do("decline")
    assert (me.spaces, me.white) == ([3, 4], 3)
    me.is_refused("flask")


def test_e6_flasking_a_selected_white_does_not_reopen_the_peek():
    me = scenario(bag="blue-2 white-3 orange-1").draw("blue-2", peek="white-3 orange-1")
    assert me.select("white-3").spaces == [2, 5]
    me.do("flask")
    assert (me.spaces, me.white, me.state, me.view.peek) == ([2], 0, "Draw", ())
    assert me.bag == {"orange-1": 1, "white-3": 1}


def test_e7_a_selected_white_can_bust_the_pot():
    me = scenario().draw("white-3 white-2 white-2 blue-1", peek="white-1")
    assert me.prompt.details["place:white-1"].busts
    assert not me.bust
    assert me.select("white-1").bust
    assert (me.spaces, me.white, me.pays) == ([3, 5, 7, 8, 9], 8, (10, 10, 2))


def test_e8_unselected_tiles_go_back_before_a_selected_blue_peeks():
    me = scenario(bag="blue-2 blue-1 red-1").draw("blue-2", peek="blue-1 red-1")
    me.select("blue-1", peek="red-1").select("red-1")
    assert (me.spaces, me.pays) == ([2, 3, 4], (5, 5, 0, "ruby"))
    me.is_refused("draw", "bag is empty")
    assert me.actions == {"stop"}


def test_e9_a_short_bag_gives_a_short_peek():
    me = scenario(bag="blue-4 red-1 white-1").draw("blue-4", peek="red-1 white-1")
    assert me.view.peek == ("red-1", "white-1")


def test_e9_an_empty_bag_gives_no_peek():
    assert scenario(bag="blue-4").draw("blue-4").state == "Draw"


def test_a_peek_cannot_show_one_tile_twice():
    with pytest.raises(ValueError, match="not an outcome"):
        scenario(bag="blue-2 red-1 white-1").draw("blue-2", peek="red-1 red-1")


def test_a_selected_tile_acts_like_a_drawn_one():
    me = scenario().draw("orange-1 blue-1", peek="red-1").select("red-1")
    assert me.spaces == [1, 2, 4]


@pytest.mark.rule("10.6")
def test_e29_a_peek_does_not_leak():
    me, rival = table(seat(bag="blue-1 white-1 white-3 green-1"), seat())
    assert me.draw("blue-1", peek="white-3").view.peek == ("white-3",)
    seen = rival.view.seats[0]
    assert (seen.peeking, seen.bag) == (1, {"white-1": 1, "white-3": 1, "green-1": 1})
    assert (rival.view.peek, rival.heard("Peeked")) == ((), [])
