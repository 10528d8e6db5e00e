"""The report on a class's quizzes: what it knew, learned and missed. No I/O here."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from trumps.classes.classroom import Pupil, Quiz
from trumps.classes.quizzes import tag_of
from trumps.core.messages import Message, phrase
from trumps.core.questions import worded


class Marks(Struct, frozen=True):
    right: int
    answered: int

    @classmethod
    def of(cls, verdicts: Iterable[bool | None]) -> "Marks":
        given = [each for each in verdicts if each is not None]
        return cls(sum(given), len(given))

    @property
    def share(self) -> float | None:
        return self.right / self.answered if self.answered else None


class Learning(Struct, frozen=True):
    before: Marks
    after: Marks
    learned: int
    """Answers that were wrong before and right after."""


class PupilLearning(Struct, frozen=True):
    name: str
    avatar: str
    marks: Learning
    missed: list[int]
    """The questions that they got wrong at their latest try."""


class Fact(Struct, frozen=True):
    number: int
    tag: str
    is_asked: bool
    question: Message
    choices: list[Message]
    answer: Message
    figure: Message
    marks: Learning
    missed: int
    """By how many pupils, at their latest try."""


class QuizReport(Struct, frozen=True):
    title: Message
    marks: Learning
    pupils: list[PupilLearning]
    facts: list[Fact]
    """The most missed first."""


Tries = tuple[bool | None, bool | None]
"""Whether one pupil got one question right before, and after. None is no answer."""


def tries_of(quiz: Quiz, pupil: str, numbers: Iterable[int]) -> dict[int, Tries]:
    before, after = (
        {n: choice == quiz.questions[n].right for n, choice in quiz.answers_of(pupil, when).items()}
        for when in ("before", "after")
    )
    return {number: (before.get(number), after.get(number)) for number in numbers}


def comparable(quiz: Quiz, pupil: str, tries: Mapping[int, Tries]) -> list[Tries]:
    """Once they are on the second quiz, their two scores are for the same questions."""
    if pupil not in quiz.answers["after"]:
        return list(tries.values())
    again = quiz.asked_of(pupil, "after")
    return [each for number, each in tries.items() if number in again or each[1] is not None]


def learning(tries: Sequence[Tries]) -> Learning:
    return Learning(
        Marks.of(before for before, _ in tries),
        Marks.of(after for _, after in tries),
        tries.count((False, True)),
    )


def report_on(quiz: Quiz, pupils: Sequence[Pupil]) -> QuizReport:
    pupils = sorted(pupils, key=lambda pupil: pupil.name.casefold())
    marked = quiz.marked
    rows = [tries_of(quiz, pupil.id, marked) for pupil in pupils]
    fair = [comparable(quiz, pupil.id, row) for pupil, row in zip(pupils, rows, strict=True)]
    # Half a class's second quiz must not be set against the whole class's first.
    every = [each for row in fair for each in row]
    twice = [each for each in every if None not in each]
    facts = []
    for number, at in enumerate(marked):
        column, said = [row[at] for row in rows], worded(quiz.translations, quiz.questions[at])
        marks, missed = learning(column), sum(map(_is_missed, column))
        words = (said.text, said.choices, said.answer, said.figure)
        facts.append(Fact(number, tag_of(quiz, at), at not in quiz.retired, *words, marks, missed))
    return QuizReport(
        phrase(quiz.translations, quiz.title),
        learning(twice or every),
        [
            PupilLearning(
                pupil.name,
                pupil.avatar,
                learning(own),
                [number for number, tries in enumerate(row.values()) if _is_missed(tries)],
            )
            for pupil, row, own in zip(pupils, rows, fair, strict=True)
        ],
        sorted(facts, key=lambda fact: -fact.missed),
    )


def _is_missed(tries: Tries) -> bool:
    before, after = tries
    return (before if after is None else after) is False
