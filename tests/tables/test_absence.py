"""Players who go missing: stand-ins, clocks and hand-overs."""

import pytest

from pushluck.tables import absence, lobby, play
from pushluck.tables.table import Refusal
from tests.tables.seating import acted, deadlines, seated, started


def code_of_refusal(command, table, *args):
    with pytest.raises(Refusal) as refusal:
        command(table, 0, *args)
    return refusal.value.code


@pytest.mark.parametrize(
    ("key", "seat", "code"),
    [("bo", 0, "not_host"), ("ann", -1, "bad_option"), ("ann", 2, "bad_option")],
)
def test_only_the_host_fills_or_hands_over_a_seat_and_only_a_real_one(key, seat, code):
    assert code_of_refusal(absence.call_stand_in, started("Bo"), key, seat) == code
    assert code_of_refusal(absence.issue_claim, started("Bo"), key, seat, "claim") == code


def test_answering_sends_the_stand_in_away():
    table = absence.call_stand_in(started("Bo"), 0, "ann", 1).table
    assert acted(table, "bo", "draw").bot_at(1) is None


def test_a_timer_chosen_in_the_lobby_runs_for_those_who_join_later():
    table = lobby.configure(seated(), 0, "ann", timer=30).table
    table = lobby.join(table, 1, "Bo", "bo").table
    table = lobby.add_bot(table, 2, "ann", "steady").table
    assert deadlines(table) == [None, None, None]
    assert deadlines(play.start(table, 100, "ann").table) == [130, 130, None]


@pytest.mark.parametrize(
    ("setting", "expected"), [({"timer": 60}, 70), ({"timer": 0}, None), ({"pace": "fast"}, 30)]
)
def test_only_a_new_timer_restarts_the_clocks(setting, expected):
    table = lobby.configure(started("Bo", timer=30), 10, "ann", **setting).table
    assert deadlines(table) == [expected, expected]


def test_no_clock_runs_once_the_game_is_over():
    assert deadlines(play.end(started("Bo", timer=30), 0, "ann").table) == [None, None]


@pytest.mark.scenario(6)
def test_a_hand_over_moves_the_seat_and_ends_the_old_token():
    offered = absence.issue_claim(started("Bo"), 0, "ann", 1, "claim").table
    table = absence.redeem_claim(offered, 0, "claim", "new phone").table
    assert (table.seat_of("new phone"), table.prompt(1)) == (1, offered.prompt(1))
    assert code_of_refusal(play.act, table, "bo", table.prompt(1).id, "draw") == "bad_token"
    assert absence.redeem_claim(table, 0, "claim", "new phone") is None
    assert code_of_refusal(absence.redeem_claim, table, "claim", "third phone") == "bad_claim"


@pytest.mark.scenario(6)
def test_neither_the_name_nor_an_earlier_claim_opens_a_seat():
    table = absence.issue_claim(started("Bo"), 0, "ann", 1, "first").table
    table = absence.issue_claim(table, 0, "ann", 1, "second").table
    assert code_of_refusal(lobby.join, table, "Bo", "stranger") == "wrong_status"
    for guess in ("Bo", "first"):
        assert code_of_refusal(absence.redeem_claim, table, guess, "stranger") == "bad_claim"


def test_a_claim_follows_its_player_when_the_seats_move_up():
    table = absence.issue_claim(seated("Bo", "Cy"), 0, "ann", 2, "claim").table
    table = absence.redeem_claim(lobby.leave(table, 0, "bo").table, 0, "claim", "new").table
    assert table.members[table.seat_of("new")].name == "Cy"
