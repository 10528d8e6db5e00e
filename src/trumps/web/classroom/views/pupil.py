"""A pupil's screen: their own card, answers and points, and nobody else's."""

from msgspec import Struct
from msgspec.structs import replace

from trumps.classes.card_checks import doubts_about
from trumps.classes.classroom import Classroom, Pupil, Task, When
from trumps.classes.live import LiveClass
from trumps.classes.quizzes import tag_of
from trumps.classes.report import Learning, comparable, learning, tries_of
from trumps.classes.roll import is_resting
from trumps.core.messages import Message
from trumps.core.questions import worded
from trumps.web.classroom.views.parts import Lesson, Member, faces_of, lesson_of, member
from trumps.web.shared.deck_view import DeckFace


class Option(Struct):
    name: Message
    picture: str | None


class Asking(Struct):
    when: When
    number: int
    tag: str
    text: Message
    arrow: str | None
    options: list[Option]


class Correction(Struct):
    question: Message
    answer: Message
    figure: Message
    right: bool


class OwnQuiz(Struct):
    size: int
    asking: Asking | None
    marks: Learning | None
    """Once the pupil has finished the second quiz. `answers` waits for their partner too."""
    answers: list[Correction]


class Place(Member):
    card: DeckFace | None
    quiz: OwnQuiz | None
    table: str | None


class PupilView(Struct):
    lesson: Lesson
    task: Task | None
    """Without the others' subjects, and the answer key."""
    places: list[Place]
    was_here: bool
    """Someone has a place and no tablet, so whoever is at this one may well have a key."""
    is_resting: bool
    rests: int


def pupil_view(live: LiveClass, device: str, now: float) -> PupilView:
    classroom = live.classroom
    pupils = classroom.pupils_on(device)
    task = classroom.task if pupils and classroom.activity == "make" else None
    places = [
        Place(
            *member(pupil),
            doubts_about(classroom, pupil) if task else [],
            classroom.points_of(pupil.id),
            faces_of(classroom, [pupil]) if task or pupil.work.name else None,
            _own_quiz(classroom, pupil),
            next((group.table for group in classroom.groups if pupil.id in group.pupils), None),
        )
        for pupil in pupils
    ]
    shown = task and replace(task, subjects=(), answers={})
    was_here = not pupils and not all(pupil.device for pupil in classroom.pupils)
    resting = is_resting(classroom, now)
    return PupilView(lesson_of(classroom), shown, places, was_here, resting, classroom.rests)


def _own_quiz(classroom: Classroom, pupil: Pupil) -> OwnQuiz | None:
    if not (when := classroom.open_quiz):
        return None
    quiz = classroom.quizzes[-1]
    size, left = len(quiz.asked_of(pupil.id, when)), quiz.left_for(pupil.id, when)
    if left:
        question = quiz.questions[left[0]]
        # The digest only keeps the pictures of two quizzes apart, and is too short to open a deck.
        folder = f"api/classes/{classroom.code}/quizzes/{quiz.deck[:8]}/pictures"
        said = worded(quiz.translations, question)
        offered = [question.choices[at] for at in question.offered]
        options = [
            Option(name, f"{folder}/{each.card}" if each.has_picture else None)
            for name, each in zip(said.choices, offered, strict=True)
        ]
        asking = Asking(
            when, size - len(left), tag_of(quiz, left[0]), said.text, said.arrow, options
        )
        return OwnQuiz(size, asking, None, [])
    if when == "before":
        return OwnQuiz(size, None, None, [])
    tries = tries_of(quiz, pupil.id, quiz.marked)
    answers = [
        Correction(said.text, said.answer, said.figure, after)
        for number, (_, after) in tries.items()
        if after is not None
        for said in [worded(quiz.translations, quiz.questions[number])]
    ]
    marks = learning(comparable(quiz, pupil.id, tries))
    must_wait = any(quiz.left_for(each.id, when) for each in classroom.pupils_on(pupil.device))
    return OwnQuiz(len(answers), None, marks, [] if must_wait else answers)
