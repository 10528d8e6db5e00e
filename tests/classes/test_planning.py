"""Groups, leaders, doubts and reports, with no server."""

import io
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from openpyxl import load_workbook

from tests.support import deck_of
from trumps.catalog import GAMES
from trumps.classes import cards, group_tables, quizzes, roll, rounds, tasks
from trumps.classes.card_checks import doubts_about
from trumps.classes.classroom import Classroom, Group, Measure, Pupil, Round, Task
from trumps.classes.commands import Deal, Write
from trumps.classes.handlers import handle
from trumps.classes.live import TEACHER, concerned
from trumps.classes.report import report_on
from trumps.classes.workbook import workbook_of
from trumps.core.chance import RandomChance
from trumps.core.errors import TrumpsError
from trumps.core.language import ENGLISH
from trumps.decks.library import Library
from trumps.tables.table import Saved, Table, dealt
from trumps.web.classroom.views.board import board_view
from trumps.web.classroom.views.pupil import pupil_view
from trumps.web.classroom.views.teacher import teacher_view

TASK = Task("Cats", (Measure("w", "Weight", "kg", least=1, most=400),))


def class_of(*devices):
    pupils = (Pupil(str(n), f"P{n}", "fox", str(d), "KEY", 0) for n, d in enumerate(devices))
    return Classroom(code="BCDFGH", name="4B", pupils=tuple(pupils))


def written(classroom, number, name=None, **figures):
    pupil = classroom.pupils[number]
    return handle(classroom, pupil.device, Write(pupil.id, name, figures=figures), 0)


def after_a_round(classroom, points):
    played = Round((Group("TABLE", tuple(points), points=points),), 60, 60, over=True)
    return replace(classroom, rounds=(*classroom.rounds, played))


@given(st.integers(0, 20), st.integers(1, 20), st.integers(2, 8))
def test_everyone_is_in_one_group_and_sharers_stay_together(pairs, singles, size):
    classroom = class_of(*range(pairs + singles), *range(pairs))
    groups = rounds.groups_of(classroom, size, 0, RandomChance(1))
    assert sorted(p.id for group in groups for p in group) == sorted(p.id for p in classroom.pupils)
    assert sum(len({p.device for p in group}) for group in groups) == pairs + singles
    sizes = [*map(len, groups)]
    assert 1 <= min(sizes) <= max(sizes) <= size
    if not pairs:
        assert (len(groups), max(sizes) - min(sizes) <= 1) == (-(-singles // size), True)


def test_later_rounds_group_by_results_and_leave_out_the_absent():
    classroom = after_a_round(
        class_of(*"abcdefg"), dict(zip("012345", [9, 1, 8, 2, 7, 3], strict=True))
    )
    classroom = roll.seen(classroom, "abcdef", 5000)
    groups = rounds.groups_of(classroom, 3, 5000, RandomChance(1))
    assert sorted("".join(sorted(p.id for p in group)) for group in groups) == ["024", "135"]


@given(st.dictionaries(st.integers(0, 20).map(str), st.integers(0, 5), max_size=14))
def test_the_leaders_never_give_away_who_is_last(points):
    leaders = rounds.leaders(points)
    assert len(leaders) <= len(points) / 2
    assert all(points[each] > min(points.values()) for each in leaders)
    assert all(points[a] > points[b] for a in leaders for b in points.keys() - leaders)
    best = [each for each in points if points[each] == max(points.values())]
    assert bool(leaders) == (0 < len(best) <= len(points) // 2)
    assert len(leaders) <= max(5, len(best))


def test_a_pause_stops_the_rounds_clock():
    classroom = replace(class_of("a"), rounds=(Round((), 60, ends_at=160),))
    paused = rounds.pause(rounds.pause(classroom, True, 110), True, 300)
    assert paused.time_left(500) == rounds.pause(paused, False, 900).time_left(900) == 50


@pytest.mark.parametrize(
    ("typed", "value", "doubt"),
    [
        ("190", 190, None),
        ("1,5", 1.5, None),
        ("4500 g", 4.5, None),
        ("500 g", 0.5, "Is that right? It is less than 1."),
        ("4000", 4000, "Is that right? It is more than 400."),
        ("7/2", 3.5, "Is that right? It counts as 3.5."),
        ("2-3", 3, "Is that right? It counts as 3."),
        ("2 m", None, "Type a number, in kg."),
        ("1e999", None, "Type a number, in kg."),
        ("", None, "This figure is missing."),
    ],
)
def test_a_figure_is_read_in_its_unit_and_questioned(typed, value, doubt):
    classroom = written(tasks.set_task(class_of("a"), TASK), 0, "Lion", w=typed)
    assert cards.deck_of(TASK, classroom.pupils).cards[0].values == {"Weight": value}
    said = [str(each.text) for each in doubts_about(classroom, classroom.pupils[0])]
    assert said == ([doubt] if doubt else [])


def test_subjects_are_handed_out_once_each_and_a_latecomer_gets_one():
    task = replace(TASK, subjects=("Lion", "lion ", "Snow leopard", "Lynx"))
    classroom = roll.enrol(tasks.set_task(class_of("a", "b"), task), "c", "Late", "owl", 0)
    assert [p.subject for p in classroom.pupils] == ["lion", "Snow leopard", "Lynx"]
    classroom = written(classroom, 0, "snow-Leopard", w="40")
    assert [str(d.text) for d in doubts_about(classroom, classroom.pupils[0])] == [
        "Someone else has that subject already."
    ]


def test_the_sixty_first_pupil_and_a_third_at_one_tablet_are_refused():
    for classroom, code in [
        (class_of(*range(60)), "class.full"),
        (class_of(*"aa"), "class.device-full"),
    ]:
        with pytest.raises(TrumpsError) as refusal:
            roll.enrol(classroom, "a", "Extra", "owl", 0)
        assert refusal.value.code == code


def test_the_report_tells_what_was_known_from_what_was_learned():
    deck = deck_of(Speed=range(12), Legs=[4] * 12, Age=range(12, 0, -1))
    quiz = quizzes.quiz_about(deck, "digest", (), RandomChance(3))
    assert len(quiz.questions) == 8
    assert "Legs" not in {question.category.name for question in quiz.questions}
    classroom = class_of("a", "b").with_pupil("0", name="=1+1")
    wrong_at = {("0", "before"): {0, 1, 5}, ("0", "after"): {5}, ("1", "after"): {2, 5}}
    for (pupil, when), wrong in wrong_at.items():
        classroom = quizzes.start(classroom, quiz, when)
        for number, question in enumerate(quiz.questions):
            choice = (question.right + (number in wrong)) % 4
            classroom = quizzes.answer(classroom, pupil, when, number, choice)
            assert quizzes.answer(classroom, pupil, when, number, question.right) is classroom
    report = report_on(classroom.quizzes[-1], classroom.pupils)
    assert [(fact.number, fact.missed) for fact in report.facts[:3]] == [(5, 2), (2, 1), (0, 0)]
    book = load_workbook(io.BytesIO(workbook_of(classroom, ENGLISH)))
    assert list(book["Quiz"].values)[1:] == [
        ("=1+1", "My deck", 5, 8, 0.625, 7, 8, 0.875, 2, "6"),
        ("P1", "My deck", 0, 0, None, 6, 8, 0.75, 0, "3 and 6"),
        ("All that was answered both times", "My deck", 5, 8, 0.625, 7, 8, 0.875, 2, None),
    ]
    assert book["Quiz"]["A2"].data_type == "s"


def test_a_table_that_finishes_early_plays_on_to_the_same_clock_and_waits_for_nobody():
    classroom, group = class_of("a", "b"), Group("TABLE", ("0", "1"))
    room = group_tables.room_for(classroom, GAMES["trumps"], "", classroom.pupils, Deal(0, size=3))
    table = dealt(
        Table(Saved(code="TABLE", room=room), (deck_of(A=range(9), B=range(9)),)), room
    ).table
    assert group_tables.in_step(classroom, group, (), table) is None
    seats = group_tables.in_step(classroom, group, {"b"}, table).table.room.seats
    assert [seat.is_automatic for seat in seats] == [False, True, True]
    assert (
        "P0"
        not in group_tables.in_step(roll.remove(classroom, "0"), group, (), table).table.room.names
    )
    assert group_tables.dealt_again(1, 70, table) is None
    while step := group_tables.hurried(table):
        table = step.table
    assert sum(table.position.outcome.scores) == 9
    table = group_tables.dealt_again(1, 70, table).table
    assert list(table.saved.due.values()) == [70]
    assert group_tables.hurried(group_tables.time_called(table).table).table.position.outcome


@pytest.mark.parametrize("knockout", [False, True])
def test_what_a_bot_wins_for_a_pupil_who_is_away_is_not_theirs(knockout):
    classroom, group = class_of("a", "b"), Group("TABLE", ("0", "1"), points={"0": 100, "1": 100})
    deal = Deal(0, size=2, knockout=knockout)
    room = group_tables.room_for(classroom, GAMES["trumps"], "", classroom.pupils, deal)
    table = dealt(Table(Saved(code="TABLE", room=room), (deck_of(A=range(40)),)), room).table
    by_bot = 0
    for away in ("", "b", "", "b", ""):
        if step := group_tables.in_step(classroom, group, away, table):
            table = step.table
        group, before = group_tables.scored(table, group), group_tables.points_at(table, group)
        for _ in range(3):
            table = group_tables.hurried(table).table
            group = group_tables.scored(table, group)
        by_bot += group_tables.points_at(table, group)["1"] - before["1"] if away else 0
    table = group_tables.time_called(table).table
    while step := group_tables.hurried(table):
        table = step.table
    group, (first, second) = group_tables.scored(table, group), table.position.outcome.scores
    assert (group.points, group.helped) == ({"0": 100 + first, "1": 100 + second - by_bot}, ("1",))
    assert group_tables.scored(table, group) == group


def test_a_deck_is_renewed_in_place_unless_it_is_no_longer_the_one_that_was_added():
    library, first, second = Library(), deck_of(A=[1, 2]), deck_of(A=[1, 2, 3])
    name = library.add(first)
    digest = library.digest(name)
    library.open(name)
    assert library.renew(name, digest, second) == name
    assert library.renew(name, digest, first) != name
    assert len(library.load(name).cards) == 3


def test_every_screen_whose_view_changes_is_woken():
    def views(classroom):
        live = SimpleNamespace(classroom=classroom, progress={})
        own = {device: pupil_view(live, device, 0) for device in "abcdef"}
        return own | {TEACHER: (teacher_view(live, "", 0), board_view(live, "", 0))}

    def scored(group, who):
        points = {who: random.randrange(9)} if who in group.pupils else {}
        return replace(group, points=group.points | points)

    random, names = Random(1), ("Lion", "Lynx", "Puma", "")
    room, spared = tasks.set_task(class_of(*"abcde"), replace(TASK, subjects=names[:2])), 0
    steps = [
        lambda p: cards.write(room, p.id, name=random.choice(names)),
        lambda p: written(room, int(p.id), w=random.choice(["2", "3", "90"])),
        lambda p: cards.correct(room, p.id, name=random.choice(names)),
        lambda p: cards.send_in(room, p.id, sure=True),
        lambda p: cards.send_back(room, p.id, "Look again"),
        lambda p: cards.approve(room, {p.id: p.work.revision}),
        lambda p: room.with_pupil(p.id, device=random.choice("abcdef")),
        lambda p: room.with_round(groups=tuple(scored(g, p.id) for g in room.running.groups)),
    ]
    room = replace(room, rounds=(Round((Group("A", (*"012",)), Group("B", (*"34",))), 60, 60),))
    for _ in range(300):
        with suppress(TrumpsError):
            before, room = room, random.choice(steps)(random.choice(room.pupils))
            old, new, woken = views(before), views(room), concerned(before, room)
            assert {device for device in new if new[device] != old[device]} <= woken
            spared += len(new) - len(woken)
    assert spared
