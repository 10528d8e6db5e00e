"""What a class does by itself, when nothing but the time has changed."""

import asyncio
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import uvloop
from msgspec.structs import replace

from trumps.classes import commands as c
from trumps.classes import conductor, group_tables, roll
from trumps.classes.dispatch import Dispatcher
from trumps.classes.registry import ClassRegistry
from trumps.decks.builtin import builtin_deck
from trumps.decks.library import Library
from trumps.server.registry import ServerTables
from trumps.server.storage import SqlStorage
from trumps.store.database import Database
from trumps.tables.connection import Connection

DEVICES = ("ann", "bob")


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@asynccontextmanager
async def a_round(*, present):
    """Of two pupils, whose screens never say that they have shown anything."""
    with closing(Database()) as database:
        classes = ClassRegistry(ServerTables(storage := SqlStorage(database)))
        live = await classes.find(await classes.create("4B"))
        teach = Dispatcher(classes, Library(), lambda n: storage.decks.freeze(builtin_deck(n)))
        for device in DEVICES:
            await teach.carry_out(live, device, c.Enrol(device, "fox"))
        for command in (c.ChooseDeck("animals"), c.Deal(0, size=2)):
            await teach.carry_out(live, "teacher", command)
        table = await classes.tables.find(live.classroom.running.groups[0].table)
        for device in present:
            table.add(Connection(device, SimpleNamespace(write=len)))
        yield live, table
        await storage.close()


def stand_ins(table):
    return [seat.device for seat in table.table.room.seats if seat.stand_in]


def test_a_bot_stands_in_for_a_pupil_until_they_come(monkeypatch):
    monkeypatch.setattr(conductor, "AWAY_SECONDS", 0.8)

    async def scenario():
        async with a_round(present=["ann"]) as (live, table):
            await until(lambda: live.classroom.helped_in(live.classroom.pupils[1].id) == [True])
            assert "bob" in stand_ins(table)
            table.add(Connection("bob", SimpleNamespace(write=len)))
            await until(lambda: not stand_ins(table))

    uvloop.run(scenario())


def test_the_last_trick_of_a_deserted_table_is_marked(monkeypatch):
    monkeypatch.setattr(conductor, "AWAY_SECONDS", 0.1)

    async def scenario():
        async with a_round(present=[]) as (live, table):
            await until(lambda: len(stand_ins(table)) == 2)
            await live.change(lambda classroom: classroom.with_round(ends_at=live.now()))
            await until(lambda: not live.classroom.running)
            assert len(live.classroom.rounds[0].groups[0].helped) == 2

    uvloop.run(scenario())


def test_a_bot_wins_nothing_for_pupils_who_are_signed_out(monkeypatch):
    monkeypatch.setattr(conductor, "AWAY_SECONDS", 3600)

    async def scenario():
        async with a_round(present=DEVICES) as (live, _):
            await until(lambda: len(live.classroom.running.groups[0].points) == 2)
            await live.change(lambda each: roll.signed_out(each).with_round(ends_at=live.now()))
            await until(lambda: not live.classroom.running)
            [group] = live.classroom.rounds[0].groups
            assert (list(group.points.values()), len(group.helped)) == ([0, 0], 2)

    uvloop.run(scenario())


def test_a_bot_stands_in_for_a_pupil_who_never_looks(monkeypatch):
    monkeypatch.setattr(group_tables, "TURN_SECONDS", 1)

    async def scenario():
        async with a_round(present=DEVICES) as (_, table):
            await until(lambda: stand_ins(table))

    uvloop.run(scenario())


def test_a_finished_table_is_dealt_again_after_a_rest(monkeypatch):
    monkeypatch.setattr(conductor, "RESULT_SECONDS", 0.8)

    async def scenario():
        async with a_round(present=DEVICES) as (live, table):
            await table.change(group_tables.time_called)
            while await table.change(group_tables.hurried):
                pass
            await until(lambda: table.table.saved.game_number == 2)
            assert live.classroom.running.groups[0].games == 1

    uvloop.run(scenario())


def test_a_round_ends_on_time_and_then_the_conductor_sleeps(monkeypatch):
    monkeypatch.setattr(conductor, "LAST_TRICK_SECONDS", 0.8)
    steps = []
    next_beat = roll.next_beat
    monkeypatch.setattr(roll, "next_beat", lambda *given: steps.append(1) or next_beat(*given))

    async def scenario():
        async with a_round(present=DEVICES) as (live, table):
            await live.change(lambda classroom: classroom.with_round(ends_at=live.now() + 0.8))
            await until(lambda: not live.classroom.running and not live.progress)
            assert table.watcher is None
            taken = len(steps)
            await asyncio.sleep(1.2)
            assert len(steps) == taken

    uvloop.run(scenario())


def test_a_pupil_whose_screen_stays_open_stays_here(monkeypatch):
    monkeypatch.setattr(roll, "BEAT_SECONDS", 0.3)

    async def scenario():
        async with a_round(present=[]) as (live, _):
            live.screens[asyncio.Event()] = "ann"
            live.stirred.set()
            await until(
                lambda: live.classroom.pupils[0].seen_at > live.classroom.pupils[1].seen_at + 1
            )

    uvloop.run(scenario())


def test_a_tablet_that_was_left_open_is_signed_out_when_the_lesson_is_over(monkeypatch):
    monkeypatch.setattr(roll, "BEAT_SECONDS", 0.1)

    async def scenario():
        async with a_round(present=[]) as (live, _):
            live.screens[asyncio.Event()] = "ann"
            await live.change(lambda c: replace(c, used_at=live.now() - roll.BREAK_SECONDS + 0.3))
            await until(lambda: not live.classroom.pupils_on("ann"))

    uvloop.run(scenario())


def test_a_deadline_that_is_a_moment_away_hides_no_later_one():
    async def scenario():
        live = SimpleNamespace(stirred=asyncio.Event())
        waking = conductor.Conductor(live, None)
        assert [waking._is_due(seconds) for seconds in (0.0001, 60)] == [False, False]
        await until(live.stirred.is_set)

    uvloop.run(scenario())
