import aiohttp
import pytest

from pushluck.storage.lock import claim
from pushluck.storage.opening import postgres_at
from pushluck.storage.postgres.copying import Verdict, copy_tables
from pushluck.storage.store import StoreError
from tests import postgres
from tests.server.clients import Api, bold
from tests.servers import Server
from tests.staging import stage
from tests.storage.damage import damage, sql
from tests.terminal.driver import run


@pytest.fixture
def db(tmp_path):
    return tmp_path / "tables.db"


def contents(query):
    return sorted(query("entries")), sorted(query("tables"))


def in_file(db):
    return contents(lambda table: sql(db, f"SELECT * FROM {table}"))


def in_postgres(url):
    return contents(lambda table: postgres.sql(url, f"TABLE pushluck.{table}"))


async def test_a_copied_game_plays_on_and_a_second_copy_leaves_it_be(db, postgres_url, tmp_path):
    stage(db, "snake-oil")
    game = stage(db, "pig", ["Ann"], bots=["hold-at-20"], until=lambda _, prompt: prompt)
    done = run("games", "copy", postgres_url, "--db", db)
    assert (done.returncode, done.stdout[:14]) == (0, "Copied 2 games")
    assert "secret" not in done.stdout
    assert in_postgres(postgres_url) == in_file(db)
    with Server(tmp_path, db=postgres_url) as server:
        async with aiohttp.ClientSession() as session:
            ann = await Api(session, server.url).connect(game.code, game.tokens[0])
            await ann.play_out(bold)
    played = in_postgres(postgres_url)
    assert set(dict(copy_tables(db, postgres_at(postgres_url))).values()) == {Verdict.PRESENT}
    assert in_postgres(postgres_url) == played


def test_a_shorter_copy_is_completed_and_different_or_damaged_games_are_named(db, postgres_url):
    shorter, different = stage(db, "pig").code, stage(db, "pig").code
    list(copy_tables(db, postgres_at(postgres_url)))
    postgres.sql(postgres_url, "DELETE FROM pushluck.entries WHERE position > 5")
    change = "UPDATE pushluck.entries SET body = 'other' WHERE code = %s AND position = 5"
    postgres.sql(postgres_url, change, different)
    damage(db, damaged := stage(db, "pig").code, "gap")
    expected = [row for row in in_file(db)[0] if row[0] == shorter]
    expected += [row for row in in_postgres(postgres_url)[0] if row[0] == different]
    done = run("games", "copy", postgres_url, "--db", db)
    assert (done.returncode, done.stdout[:14]) == (1, "Copied 1 game ")
    assert f"{different} is different" in done.stderr
    assert f"{damaged} is damaged" in done.stderr
    assert in_postgres(postgres_url)[0] == sorted(expected)


def test_a_file_that_is_being_served_is_not_copied(db, postgres_url):
    stage(db, "pig")
    lock = claim(db)
    with pytest.raises(StoreError, match="Stop it before copying"):
        list(copy_tables(db, postgres_at(postgres_url)))
    lock.close()
