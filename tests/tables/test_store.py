"""The same tests on SQLite and on PostgreSQL."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from trumps.store.blobs import BlobStore, digest_of
from trumps.store.database import Database, StoreError
from trumps.store.schema import metadata
from trumps.store.settings import SettingStore
from trumps.store.tables import TableStore, Write


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    opened.close()


def write(code, sequence, data=b"", *, game=1, playing=True, **more):
    data = data or f"{code} {sequence}".encode()
    return Write(code, sequence, game, b"entry " + data, data, playing, **more)


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_what_was_committed_is_there_after_reopening(database, database_url):
    store = TableStore(database)
    assert store.commit([write("A", 1), write("B", 1)]) == [True, True]
    for change in (write("A", 2), write("A", 3), write("A", 4, game=2)):
        assert store.commit([change]) == [True]
    again = TableStore(Database(database_url))
    assert (again.load("A"), again.load("B"), again.load("C")) == (b"A 4", b"B 1", None)
    assert again.entries("A", 1) == [b"entry A 1", b"entry A 2", b"entry A 3"]
    assert again.entries("A", 1, after=1, up_to=2) == [b"entry A 2"]
    again.database.close()


def test_a_taken_sequence_number_fails_alone(database):
    store = TableStore(database)
    store.commit([write("A", 1), write("B", 1)])
    store.commit([write("A", 2, b"first")])
    assert store.commit([write("A", 2, b"second"), write("B", 2)]) == [False, True]
    assert (store.load("A"), store.load("B")) == (b"first", b"B 2")


def test_of_simultaneous_writers_exactly_one_wins(database):
    store = TableStore(database)
    store.commit([write("A", 1)])
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(lambda n: store.commit([write("A", 2, b"%d" % n)])[0], range(6)))
    assert results.count(True) == 1
    assert store.load("A") == b"%d" % results.index(True)


def test_a_device_finds_its_tables_with_games_in_progress_first(database):
    store = TableStore(database)
    store.commit([write("A", 1, devices=["x", "y"])])
    store.commit([write("B", 1, devices=["x"], playing=False)])
    store.commit([write("A", 2)])
    assert [document for document, _ in store.of_device("x", 9).values()] == [b"A 2", b"B 1"]
    store.commit([write("A", 3, devices=["x"])])
    assert store.of_device("y", 9) == {}


def test_purging_keeps_every_game_that_someone_could_resume(database):
    store, blobs = TableStore(database), BlobStore(database)
    kept = blobs.put(b"kept deck", [b"shared picture"])
    lost = blobs.put(b"lost deck", [b"shared picture", b"own picture"])
    store.commit(
        [
            write("PLAYING", 1, devices=["x"], decks=[kept]),
            write("DONE", 1, devices=["x"], decks=[lost], playing=False),
            write("DESERTED", 1, devices=[]),
        ]
    )
    everything = [kept, lost, digest_of(b"shared picture"), digest_of(b"own picture")]
    store.purge(time.time() - 60)
    blobs.purge(time.time() + 60)
    assert (store.count(), len(blobs.get(everything))) == (3, 4)
    store.purge(time.time() + 60)
    blobs.purge(time.time() + 60)
    assert (store.count(), store.load("PLAYING"), store.entries("DONE", 1)) == (1, b"PLAYING 1", [])
    assert sorted(blobs.get(everything).values()) == [b"kept deck", b"shared picture"]


def test_the_first_value_of_a_setting_can_be_the_one_that_stays(database):
    settings = SettingStore(database)
    assert [settings.set_once("key", "a"), settings.set_once("key", "b")] == ["a", "a"]
    settings.set("key", "c")
    assert (settings.get("key"), settings.get("other")) == ("c", None)


def test_a_database_from_a_newer_version_is_refused(database, database_url):
    with database.transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(StoreError, match="newer version"):
        Database(database_url)


@pytest.mark.parametrize("url", ["mysql://somewhere/db", "tables.db", "sqlite://"])
def test_other_addresses_are_refused(url):
    with pytest.raises(StoreError, match="sqlite:///FILE or postgresql://"):
        Database(url)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("My shopping list. " * 20)
    with pytest.raises(StoreError, match=r"notes\.txt: file is not a database"):
        Database(f"sqlite:///{path}")
    assert path.read_text() == "My shopping list. " * 20
