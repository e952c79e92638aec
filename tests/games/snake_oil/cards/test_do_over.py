import pytest

from tests.games.snake_oil.scenario import (
    books,
    seat,
    with_card,
)

pytestmark = pytest.mark.rule("13.4")

CARD = "do-over"
FOUR = "orange-1 " * 4
BUST = "white-3 white-3 white-2"


def test_the_fifth_tile_brings_one_offer_to_start_again():
    me, _ = with_card(CARD, seat(droplet=3), seat())
    bag = me.bag
    assert me.draw(FOUR).prompt.kind == "brew"
    me.draw("white-2").do("restart")
    assert (me.pot, me.position, me.white, me.bag) == ((), 3, 0, bag)
    assert me.draw(f"{FOUR} {BUST}").prompt is None


@pytest.mark.parametrize("drawn", [BUST, f"orange-1 orange-1 {BUST}"])
@pytest.mark.parametrize(("action", "then"), [("restart", {"draw", "stop"}), ("decline", set())])
def test_a_bust_up_to_the_fifth_tile_is_undone_or_stands(drawn, action, then):
    me = with_card(CARD)[0].draw(drawn).do(action)
    assert (me.bust, me.actions) == (action == "decline", then)


def test_a_flasked_tile_counts_and_the_flask_stays_empty():
    me = with_card(CARD)[0].draw("white-1").do("flask").draw(FOUR).do("restart")
    assert not me.flask


def test_gains_stay_and_a_raised_limit_goes():
    me, _ = with_card(CARD, options=books(blue=3, yellow=3))
    me.draw("yellow-1 yellow-1 yellow-1 orange-1 blue-1").do("restart")
    assert (me.rubies, me.limit) == (2, 7)


@pytest.mark.parametrize(("action", "then"), [("restart", "brew"), ("decline", "peek")])
def test_the_offer_comes_before_the_fifth_tiles_peek(action, then):
    me = with_card(CARD)[0].draw(f"{FOUR} blue-1", peek="red-1")
    assert (me.prompt.kind, me.view.peek) == ("do-over", ())
    assert me.do(action).prompt.kind == then


def test_reserved_reds_do_not_count_and_only_this_rounds_go_back():
    me, _ = with_card(CARD, seat(reserve=("red-4",)), seat(), options=books(red=2))
    bag = me.bag
    me.draw(f"red-1 {FOUR} orange-1").do("restart")
    assert (me.reserve, me.bag) == (("red-4",), bag)


def test_in_the_final_round_the_next_beat_waits_and_then_has_the_player_back():
    me, rival = with_card(CARD, round=9)
    for tile in BUST.split():
        me.draw(tile)
        rival.draw("orange-1")
    assert (me.prompt.kind, rival.prompt, rival.position) == ("do-over", None, 3)
    me.do("restart")
    assert me.actions == rival.actions == {"draw", "stop"}
    assert me.draw("green-1").pot == ()
    rival.stop()
    assert me.spaces == [1]
