import json
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from pushluck import Match
from pushluck.engine import record as records
from tests.fixtures.make import FOLDER, play
from tests.server.clients import Api, bold, finished
from tests.servers import Server

pytestmark = pytest.mark.scenario(13)

RELEASES = {
    path.parent: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(FOLDER.glob("*/expected.json"))
}
RECORDS = [
    pytest.param(release / facts["file"], facts, id=f"{release.name}/{facts['file']}")
    for release, expected in RELEASES.items()
    for facts in expected["records"]
]


def test_the_first_releases_saves_are_kept():
    assert FOLDER / "0.1.0" in RELEASES


@pytest.mark.parametrize(("path", "facts"), RECORDS)
def test_an_old_record_replays_to_the_same_scores_and_plays_on(path, facts):
    match = Match.load(path, seed=0)
    assert (match.scores, match.finished) == (facts["scores"], facts["finished"])
    assert play(match, facts["bots"]).winners


@pytest.mark.parametrize(("path", "facts"), RECORDS)
def test_the_same_seed_and_baseline_bots_give_the_same_steps(path, facts, tmp_path):
    old = records.read(path)
    match = Match(old.header.game, options=old.header.options, seed=facts["seed"])
    play(match, facts["bots"], facts["moves"]).save(tmp_path / "again.jsonl")
    assert records.read(tmp_path / "again.jsonl").steps == old.steps


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_an_old_database_opens_and_its_games_resume(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as connection:
        connection.executescript((release / "tables.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        async with aiohttp.ClientSession() as session:
            api = Api(session, server.url)
            for table in RELEASES[release]["tables"]:
                client = await api.connect(table["code"], table["tokens"][0])
                assert client.state["table"]["status"] == table["status"]
                assert scores(client.state["view"]) == table["scores"]
                if not finished(client.state):
                    for seat in range(1, len(table["tokens"])):
                        await client.do("stand_in", seat=seat)
                    await client.play_out(bold)
                saved = tmp_path / "game.jsonl"
                saved.write_bytes((await api.text(f"/api/tables/{table['code']}/record")).encode())
                assert Match.load(saved).scores == client.state["table"]["result"]["scores"]


def scores(view):
    return [seat["score"] for seat in view["seats"]]
