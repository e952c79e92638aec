"""Players who go missing: stand-ins, the timer, the host's role and hand-overs."""

import pytest

from pushluck.server.live.duties import BotMove, Duties, PassHost, TimeOut
from pushluck.server.live.wire import Snapshot
from pushluck.server.thinking.workers import Workers
from pushluck.tables import absence, lobby, play
from pushluck.tables.table import Refusal
from tests.tables.seating import acted, seated, started


def duties(table, *connected):
    return {duty for duty, _ in Duties(0, Workers()).due(table, connected)}


def done(table, duty, now=0):
    return Duties(0, Workers()).perform(table, now, duty, None)


def deadlines(table):
    return [table.deadline(seat) for seat in range(len(table.members))]


def code_of_refusal(command, table, *args):
    with pytest.raises(Refusal) as refusal:
        command(table, 0, *args)
    return refusal.value.code


@pytest.mark.scenario(7)
def test_all_see_who_is_awaited_and_until_when():
    table = acted(acted(started("Bo", timer=30), "ann", "draw"), "ann", "stop")
    seats = Snapshot(table, {"ann"}).info.seats
    assert [(s.awaited, s.connected, s.deadline) for s in seats] == [
        (False, True, None),
        (True, False, 30),
    ]


@pytest.mark.scenario(7)
def test_the_host_calls_a_stand_in_which_plays_the_seat():
    table = absence.call_stand_in(started("Bo"), 0, "ann", 1).table
    [move] = duties(table, "ann")
    change = done(table, move)
    assert (change.entry.seat, change.entry.by_bot, change.table.bot_at(1)) == (1, True, "steady")
    assert absence.call_stand_in(table, 0, "ann", 1) is None


@pytest.mark.parametrize(
    ("key", "seat", "code"),
    [("bo", 0, "not_host"), ("ann", -1, "bad_option"), ("ann", 2, "bad_option")],
)
def test_only_the_host_fills_or_hands_over_a_seat_and_only_a_real_one(key, seat, code):
    assert code_of_refusal(absence.call_stand_in, started("Bo"), key, seat) == code
    assert code_of_refusal(absence.issue_claim, started("Bo"), key, seat, "claim") == code


@pytest.mark.scenario(7)
def test_a_stand_in_gives_way_at_the_same_question_with_a_full_clock():
    before = started("Bo", timer=30)
    away = absence.call_stand_in(before, 5, "ann", 1).table
    back = absence.come_back(away, 100, "bo").table
    assert (away.deadline(1), back.deadline(1)) == (None, 130)
    assert (back.bot_at(1), back.prompt(1)) == (None, before.prompt(1))
    assert done(back, BotMove(before.prompt(1))) is None


def test_answering_sends_the_stand_in_away():
    table = absence.call_stand_in(started("Bo"), 0, "ann", 1).table
    assert acted(table, "bo", "draw").bot_at(1) is None


@pytest.mark.scenario(7)
def test_the_timer_calls_a_stand_in_for_whoever_is_late():
    table = acted(started("Bo", timer=30), "ann", "draw", now=20)
    assert duties(table, "ann", "bo") == {TimeOut(0, 50), TimeOut(1, 30)}
    assert done(table, TimeOut(0, 30), now=30) is None
    assert done(table, TimeOut(1, 30), now=30).table.bot_at(1) == "steady"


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


def test_a_table_that_nobody_watches_pauses():
    table = absence.call_stand_in(started("Bo", timer=30), 0, "ann", 1).table
    assert duties(table) == set()
    assert {type(duty) for duty in duties(table, None)} == {BotMove, TimeOut}


def test_after_a_pause_everyone_has_their_full_time():
    table = absence.reset_clocks(started("Bo", timer=30), 1000).table
    assert deadlines(table) == [1030, 1030]
    assert done(table, TimeOut(0, 30), now=1000) is None
    assert absence.reset_clocks(started("Bo"), 1000) is None


@pytest.mark.scenario(7)
@pytest.mark.parametrize("make", [seated, started])
def test_the_hosts_role_passes_on_to_someone_who_is_here_and_then_back(make):
    table = make("Bo", "Cy")
    for missing in ("ann", "bo"):
        assert duties(table, "cy") == {PassHost(missing)}
        table = done(table, PassHost(missing)).table
    assert (table.host, table.bot_at(0), duties(table, "cy")) == (2, None, set())
    assert absence.come_back(table, 0, "ann").table.host == 0


def test_the_hosts_role_never_passes_to_a_spectator():
    assert duties(started("Bo"), None) == set()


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
