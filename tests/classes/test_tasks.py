"""Tasks, answer keys and quizzes that follow their deck, with no server."""

import msgspec
import pytest
from msgspec.structs import replace

from tests.classes.test_planning import TASK, class_of, written
from tests.support import deck_of
from trumps.classes import cards, quizzes, roll, tasks
from trumps.classes.card_checks import doubts_about
from trumps.classes.classroom import Classroom, Measure, Round, Task
from trumps.classes.commands import Approve, ComeBack, PauseAll, Range, RenamePupil, SetTask
from trumps.classes.figures import with_amounts
from trumps.classes.handlers import handle
from trumps.classes.report import Marks, report_on
from trumps.classes.subjects import subjects_deck
from trumps.core.chance import RandomChance
from trumps.core.errors import TrumpsError
from trumps.core.language import ENGLISH
from trumps.core.questions import numbered_quiz
from trumps.decks.builtin import builtin_names, deck_for_tables
from trumps.decks.library import Library


def said(classroom, number=0, **options):
    return [str(each.text) for each in doubts_about(classroom, classroom.pupils[number], **options)]


def in_unit(unit, **changes):
    return replace(TASK, categories=(replace(TASK.categories[0], unit=unit),), **changes)


@pytest.mark.parametrize("name", builtin_names())
def test_every_deck_is_a_lesson_whose_own_figures_pass(name):
    deck = deck_for_tables(name)
    task = tasks.task_in(msgspec.json.encode(tasks.TaskFile(1, tasks.task_from(deck, ENGLISH))))
    classroom = tasks.set_task(class_of(*range(len(deck.cards))), task)
    for number, card in enumerate(deck.cards):
        rows = zip(task.categories, deck.categories, strict=False)
        typed = {own.key: str(card.figure(row)) for own, row in rows}
        classroom = written(classroom, number, **typed)
        assert classroom.pupils[number].work.name == card.name
        # An emperor who ruled for "<1" year is questioned for that alone.
        doubts = [each for each in said(classroom, number) if "It counts as" not in each]
        assert set(doubts) <= {"This figure is missing."}, (card.name, typed)


@pytest.mark.parametrize(
    ("height", "year", "told"),
    [
        ("3,357", "1669", []),
        ("357", "1669", ["The answer key has 3330."]),
        ("3.3 km", "1696", ["The answer key has 1669."]),
    ],
)
def test_a_figure_far_from_the_key_is_questioned_and_only_the_teacher_is_told(height, year, told):
    lesson = tasks.set_task(class_of("a"), tasks.task_from(deck_for_tables("volcanoes"), ENGLISH))
    classroom = written(lesson, 0, "Mount Etna", c0=height, c1=year, c2="1", c3="50", c4="99")
    assert said(classroom, with_key=True) == told
    assert said(classroom) == ["Is that right? Look it up again."] * len(told)


def test_the_printed_key_has_years_bc_and_the_scale_of_a_rating():
    deck = subjects_deck(tasks.task_from(deck_for_tables("volcanoes"), ENGLISH), [])
    assert str(deck.cards[3].figure(deck.categories[1])) == "1600 BC"
    assert deck.categories[2].name == "Blast rating (0-100)"


def test_a_class_of_the_last_release_is_signed_out_if_nobody_was_seen_lately():
    stored = class_of("a").with_pupil("0", seen_at=1000)
    assert roll.lapsed(stored, 1000 + 600).pupils_on("a")
    assert not roll.lapsed(stored, 1000 + 7 * 86400).pupils_on("a")


def test_no_quiz_on_a_classs_deck_asks_about_the_ratings_that_pupils_gave():
    ready = tasks.task_from(deck_for_tables("volcanoes"), ENGLISH)
    own = Measure("c1", "Eruptions"), Measure("c2", "Beauty", least=1, most=10)
    for task in (ready, Task("Own", (ready.categories[0], *own))):
        classroom, library = tasks.set_task(class_of(*range(8)), task), Library()
        for n in range(8):
            typed = {each.key: str(n + 1) for each in task.categories}
            classroom = written(classroom, n, f"Volcano {n}", **typed)
        kept = library.load(library.add(cards.deck_of(task, classroom.pupils)))
        for deck in (kept, subjects_deck(task, classroom.pupils)):
            asked = {each.category.name for each in numbered_quiz(deck, 1)}
            assert asked == {each.name for each in task.categories[:2]}


def test_without_a_key_a_figure_far_from_the_rest_is_questioned():
    heights = ["3776", "1281", "2462", "2850", "1486", "357"]
    classroom = tasks.set_task(class_of(*"abcdef"), Task("Volcanoes", (Measure("h", "Height"),)))
    for number, height in enumerate(heights):
        classroom = written(classroom, number, f"Volcano {number}", h=height)
        classroom = cards.send_in(classroom, str(number), sure=False)
    assert [bool(said(classroom, number)) for number in range(6)] == [False] * 5 + [True]


def test_a_new_unit_converts_the_cards_the_range_and_the_key_or_is_refused():
    key = {"answers": {"Lion": {"w": 190}}}
    classroom = written(tasks.set_task(class_of("a"), in_unit("kg", **key)), 0, "Lion", w="190.5")
    after = tasks.set_task(classroom, in_unit("g", **key))
    assert (after.task.categories[0].most, after.task.answers) == (
        400_000,
        {"Lion": {"w": 190_000}},
    )
    assert (after.pupils[0].work.figures, said(after)) == ({"w": "190500"}, [])
    there = tasks.set_task(written(classroom, 0, w="8"), in_unit("lb"))
    assert tasks.set_task(there, in_unit("kg")).pupils[0].work.figures == {"w": "8"}
    with pytest.raises(TrumpsError, match="Figures in kg cannot be put in m"):
        tasks.set_task(classroom, in_unit("m"))
    with pytest.raises(TrumpsError, match="Figures in kg cannot be put in g"):
        tasks.set_task(written(classroom, 0, w="1e308"), in_unit("g"))


def test_a_range_is_read_as_the_teacher_writes():
    task = replace(TASK, usual_mark="comma")
    (weight,) = tasks.set_task(class_of(), task, {"w": Range("0,5", "6.000")}).task.categories
    assert (weight.least, weight.most) == (0.5, 6000)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: tasks.set_task(class_of(), TASK, {"w": Range("heavy")}), "“heavy” is not a"),
        (lambda: tasks.set_task(class_of(), replace(TASK, subjects=("x" * 41,))), "too long"),
        (lambda: tasks.set_task(class_of(), in_unit("", subjects=[*map(str, range(61))])), "60"),
        (lambda: tasks.task_in(b"\xff{"), "not a task"),
    ],
)
def test_a_bad_task_is_refused_in_words(attempt, words):
    with pytest.raises(TrumpsError, match=words):
        attempt()


def test_a_figure_of_the_last_release_keeps_its_meaning_under_another_language():
    stored = msgspec.to_builtins(replace(class_of("a"), task=replace(TASK, usual_mark="comma")))
    stored["pupils"][0]["work"] = {"name": "Ox", "figures": {"w": "1.200"}, "status": "approved"}
    classroom = tasks.set_task(with_amounts(msgspec.convert(stored, Classroom)), TASK)
    assert cards.deck_of(TASK, classroom.pupils).cards[0].values == {"Weight": 1200}


def test_a_teachers_marking_does_not_vouch_for_who_holds_a_tablet():
    classroom = roll.in_use(class_of("a"), 1000)
    pupil = classroom.pupils[0].id
    for command in (Approve({}), RenamePupil(pupil, "Sam B"), SetTask(TASK)):
        assert roll.is_resting(handle(classroom, "teacher", command, 1170), 1200)
    for device, command in (("a", ComeBack("KEY")), ("teacher", PauseAll(True))):
        assert not roll.is_resting(handle(classroom, device, command, 1170), 1200)


def test_a_class_counts_the_rests_that_it_has_woken_from():
    classroom = replace(class_of("a"), used_at=1000)
    for now, rests in ((1100, 0), (1270, 0), (1500, 1), (1510, 1), (1800, 2)):
        assert (classroom := roll.in_use(classroom, now)).rests == rests


def test_a_tablet_forgets_its_pupil_between_lessons_and_not_within_one():
    classroom = roll.in_use(class_of("a"), 1000)
    assert [roll.is_resting(classroom, 1000 + wait) for wait in (100, 200)] == [False, True]
    assert not roll.is_resting(replace(classroom, rounds=(Round((), 900, 1900),)), 2000)
    assert roll.lapsed(classroom, 1000 + 3600).pupils_on("a")
    next_week = roll.lapsed(classroom, 1000 + 7 * 86400)
    assert not next_week.pupils_on("a")
    assert roll.come_back(next_week, "b", "KEY", 0).pupils_on("b")


def test_a_quiz_is_marked_by_a_correction_and_keeps_its_marks_for_a_card_that_is_out():
    def marks(deck):
        room = quizzes.in_step(classroom, "", deck, "new", ())
        return room, report_on(room.quizzes[-1], room.pupils).marks.before

    deck = deck_of(Size=[1, 2])
    quiz = replace(quizzes.quiz_about(deck, "old", (), RandomChance(1)), source="")
    assert quiz.questions[0].kind == "extreme"
    classroom = quizzes.start(class_of("a"), quiz, "before")
    classroom = quizzes.answer(classroom, "0", "before", 0, 1 - quiz.questions[0].right)
    classroom, without = marks(replace(deck, cards=deck.cards[:1]))
    assert (without.answered, classroom.quizzes[-1].asked) == (1, [])
    assert (marks(deck)[1].right, marks(deck_of(Size=[3, 2]))[1].right) == (0, 1)


def test_an_answer_to_a_dropped_question_does_not_count_for_the_next():
    quiz = quizzes.quiz_about(deck_of(Size=range(1, 13)), "", (), RandomChance(1))
    tag = quizzes.tag_of(quiz, 0)
    classroom = quizzes.drop(quizzes.start(class_of("a"), quiz, "before"), tag)
    assert quizzes.answer(classroom, "0", "before", 0, 1, tag) is classroom
    after = quizzes.answer(classroom, "0", "before", 0, 1, quizzes.tag_of(quiz, 1))
    assert after.quizzes[-1].answers_of("0", "before") == {1: 1}


@pytest.mark.parametrize("seed", range(12))
def test_a_card_that_goes_takes_no_marks_with_it_and_guessers_learn_nothing(seed):
    """Each of four pupils gives another answer the first time, and the same again if they can."""

    def sit(room, when):
        room = quizzes.start(room, room.quizzes[-1], when)
        for pupil in room.pupils:
            while left := (quiz := room.quizzes[-1]).left_for(pupil.id, when):
                choice = quiz.questions[left[0]].offered.index(int(pupil.id))
                room = quizzes.answer(
                    room, pupil.id, when, 0, choice, quizzes.tag_of(quiz, left[0])
                )
        return room

    def report(room):
        return report_on(room.quizzes[-1], room.pupils)

    deck = deck_of(Size=[1, 2, 4, 8], Age=[70, 50, 30, 90])
    quiz = replace(quizzes.quiz_about(deck, "", (), RandomChance(seed)), source="")
    before = sit(replace(class_of(*"abcd"), quizzes=(quiz,)), "before")
    fewer = replace(deck, cards=deck.cards[1:])
    without = quizzes.in_step(before, "", fewer, "", ())
    assert report(without).pupils == report(before).pupils
    assert deck.cards[0].name not in repr(report(without))
    assert report(quizzes.in_step(without, "", deck, "", ())) == report(before)

    after = report(sit(without, "after"))
    assert after.marks.before == after.marks.after != Marks(0, 0)
    assert [f.marks.before for f in after.facts] == [Marks(1, 4)] * len(quiz.questions)
    both = sit(before, "after")
    assert report(quizzes.in_step(both, "", fewer, "", ())).pupils == report(both).pupils


def test_the_first_quiz_does_not_ask_what_a_pupil_has_answered_in_the_second():
    quiz = quizzes.quiz_about(deck_of(Size=range(1, 13)), "", (), RandomChance(1))
    room = quizzes.start(class_of("a", "b"), quiz, "after")
    room = quizzes.start(quizzes.answer(room, "0", "after", 0, 1), room.quizzes[-1], "before")
    assert quizzes.answer(room, "0", "before", 0, 1, quizzes.tag_of(quiz, 0)) is room
    assert room.quizzes[-1].left_for("0", "before") == quiz.asked[1:]
    assert room.quizzes[-1].left_for("1", "before") == quiz.asked


def test_a_question_that_is_written_again_replaces_the_old_one():
    quiz = quizzes.quiz_about(deck_of(Size=[1, 2]), "", (), RandomChance(1))
    room = quizzes.start(class_of("a"), quiz, None)
    for answers in (["No", "Yes"], ["Yes", "No"]):
        room = quizzes.add(room, "Do dogs bark?", answers, RandomChance())
        assert quizzes.add(room, "Do dogs bark?", answers, RandomChance()) is room
    written = report_on(room.quizzes[-1], ()).facts[len(quiz.questions) :]
    assert [str(fact.answer) for fact in written] == ["Yes"]
