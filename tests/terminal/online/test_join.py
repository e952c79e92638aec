import json
import signal
from urllib.request import Request, urlopen

import pytest

from pushluck.storage.paths import data_dir
from pushluck.terminal.online import tokens
from pushluck.terminal.online.invite import Invite
from tests.servers import Server
from tests.terminal.driver import Session, run


def call(url, **body):
    data = json.dumps(body).encode() if body else None
    with urlopen(Request(url, data, {"Content-Type": "application/json"})) as reply:
        return json.load(reply)


def open_table(base, game, **options):
    """Ann's table, with her token where `join` finds it."""
    seated = call(f"{base}/api/tables", game=game, name="Ann", options=options)
    invite = Invite(base, seated["code"])
    tokens.keep(invite, "Ann", seated["token"])
    return invite


def join(invite, *flags, machine=None):
    folder = data_dir() / machine if machine else data_dir()
    return Session("join", invite.url, *flags, PUSHLUCK_DATA_DIR=str(folder))


def start_with_a_bot(host):
    host.expect(r"Lobby \[")
    host.type(" BOT ")
    host.expect(r"(?s)  2\. .*Lobby \[")
    host.type("start")


@pytest.mark.parametrize(("game", "answer"), [("pig", "y"), ("snake-oil", "1")])
def test_a_host_adds_a_bot_plays_to_the_end_and_calls_a_rematch(server, game, answer):
    invite = open_table(server.url, game, **({"target": 12} if game == "pig" else {}))
    with join(invite) as host:
        start_with_a_bot(host)
        while "Play again" not in host.expect(r"Enter to roll|Roll again|\?\]:|Play again"):
            host.type(answer)
        host.type("yes")
        rematch = host.expect(r"Lobby \[")
        host.type("leave")
        assert host.finish() == 0
    table = call(invite.api)
    assert f"with {max(table['result']['scores'])} points!" in host.shown
    assert f"/t/{table['next']}" in rematch


def test_a_guest_returns_to_the_same_seat_and_a_latecomer_watches(server):
    invite = open_table(server.url, "snake-oil")
    with join(invite) as host:
        host.expect(r"Lobby \[")
        with join(invite, "--name", "[b]Bo\x1b[2J", machine="bo") as guest:
            guest.expect("Waiting for the host")
            host.expect(r"(?s)\[b\]Bo.*Lobby \[")
            host.type("start")
            guest.type("draw")
            guest.expect("places")
            guest.process.send_signal(signal.SIGINT)
            assert guest.finish() == 130
        with join(invite, machine="bo") as back, join(invite, machine="cy") as late:
            assert "from 0:" in back.expect(r"\[b\]Bo\S* \[1-\d, \?\]:")
            late.expect("(?s)you are watching.*Waiting for")
            back.type("stop")
            late.expect(r"Bo\S* stops")
    assert len(call(invite.api)["seats"]) == 2
    assert "\x1b" not in host.shown + guest.shown + late.shown


def test_a_refusal_is_shown_and_the_question_is_asked_again(server):
    with join(open_table(server.url, "pig")) as host:
        host.expect(r"Lobby \[")
        host.type("bot genius")
        assert "Choose from" in host.expect(r"Lobby \[")
        host.type("bot random")
        host.expect(r"(?i)2\. random")


def test_a_link_with_a_base_path_works(tmp_path):
    with (
        Server(tmp_path, "--base-path", "/games") as server,
        join(open_table(f"{server.url}/games", "pig")) as host,
    ):
        start_with_a_bot(host)
        host.expect("Ann, press Enter to roll")


def test_an_unknown_table_is_one_plain_line(server):
    done = run("join", f"{server.url}/t/ZZZZ")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)


def test_a_lost_server_says_how_to_return(server):
    invite = open_table(server.url, "pig")
    with join(invite) as host:
        host.expect(r"Lobby \[")
        server.kill()
        assert host.finish() == 1
    assert f"pushluck join {invite.url}" in host.shown
    assert "Cannot reach" in run("join", invite.url).stderr
