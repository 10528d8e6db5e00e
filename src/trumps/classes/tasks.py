"""A class's task: set by hand, made from a deck, or kept in a file. No I/O here."""

from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps.classes.card_checks import folded
from trumps.classes.cards import plain, with_subjects
from trumps.classes.classroom import (
    MOST_CATEGORIES,
    MOST_PUPILS,
    TITLE_LENGTH,
    UNIT_LENGTH,
    Classroom,
    Measure,
    Task,
)
from trumps.classes.commands import Range
from trumps.classes.figures import carried_over, in_unit, read
from trumps.core.dates import holds_dates
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.language import Language
from trumps.core.messages import coded
from trumps.core.questions import is_opinion
from trumps.decks.translation import in_language
from trumps.tables.person_names import plain_name


class TaskFile(Struct):
    format: Literal[1]
    task: Task


def task_in(file: bytes) -> Task:
    try:
        return msgspec.json.decode(file, type=TaskFile).task
    except (ValueError, RecursionError):
        cause = coded("class.not-a-task", "That file is not a task that was saved from a class.")
        raise SetupError(cause) from None


def task_from(own: Deck, language: Language) -> Task:
    """As much of the deck as a class has room for. A rating is the pupil's own to give."""
    deck = in_language(own, language)
    cards = deck.cards[:MOST_PUPILS]
    answers: dict[str, dict[str, float]] = {_short(card.name): {} for card in cards}
    measures: list[Measure] = []
    for category, said in zip(own.categories, deck.categories, strict=True):
        if category.extra or len(measures) == MOST_CATEGORIES:
            continue
        key, unit = f"c{len(measures)}", plain_name(said.unit, UNIT_LENGTH)
        is_plain = sum(each.label == said.label for each in deck.categories) == 1
        name = _short(said.label if is_plain else said.name)
        measure = Measure(key, name, unit, category.better == "lower")
        values = {_short(c.name): v for c in cards if (v := c.values.get(said.name)) is not None}
        if category.name.endswith("rating") and is_opinion(own, category):
            most = 10 if max(values.values(), default=0) <= 10 else 100
            measures.append(replace(measure, kind="opinion", least=0, most=most))
            continue
        measures.append(replace(measure, kind="date" if holds_dates(own, category) else "fact"))
        for subject, value in values.items():
            answers[subject][key] = value
    return Task(_short(deck.name), tuple(measures), tuple(answers), language.usual_mark, answers)


def without_task(classroom: Classroom) -> Classroom:
    """Another task would put the pupils' figures under other headings."""
    if any(pupil.work.figures for pupil in classroom.pupils):
        raise SetupError.coded("class.has-task", "The class has a task. Start a new deck first.")
    return replace(classroom, task=None)


def set_task(classroom: Classroom, task: Task, ranges: Mapping[str, Range] = {}) -> Classroom:
    """No figure changes its meaning: a card's, the key's, or that of a range that is left alone."""
    old = classroom.task or Task("", ())
    before = {each.key: each for each in old.categories}
    subjects = {folded(subject): subject for subject in map(plain, task.subjects) if subject}
    categories, answers = [], {name: dict(row) for name, row in task.answers.items()}
    for each in task.categories:
        each = replace(each, name=plain(each.name), unit=plain(each.unit))
        was = before.get(each.key, each)
        for name, row in answers.items():
            if each.key in row and row[each.key] == old.answers.get(name, {}).get(each.key):
                row[each.key] = in_unit(row[each.key], was.unit, each.unit)
        typed = ranges.get(each.key, Range())
        least = _bound(task, each, typed.least, each.least, was.least, was.unit)
        most = _bound(task, each, typed.most, each.most, was.most, was.unit)
        categories.append(replace(each, least=least, most=most))
    names = tuple(subjects.values())
    task = Task(plain(task.topic), tuple(categories), names, task.usual_mark, answers)
    _must_be_sound(task)
    pupils = tuple(replace(p, work=carried_over(p.work, task)) for p in classroom.pupils)
    return with_subjects(
        replace(classroom, pupils=pupils, task=task, activity="make", chosen_deck="")
    )


def _bound(
    task: Task, of: Measure, typed: str | None, given: float | None, was: float | None, unit: str
) -> float | None:
    if typed is None:
        return in_unit(given, unit, of.unit) if given is not None and given == was else given
    amount = read(typed := plain(typed), of.unit, task.usual_mark)
    if typed and not amount:
        raise SetupError.coded(
            "class.bad-range", "{category}: “{text}” is not a number.", category=of.name, text=typed
        )
    return amount.value if amount else None


def _must_be_sound(task: Task) -> None:
    categories = task.categories
    if not task.topic:
        raise SetupError.coded("class.no-topic", "Give the deck a topic.")
    if not categories or not all(each.name for each in categories):
        raise SetupError.coded("class.no-categories", "Set at least one category, and name each.")
    if max(len(task.subjects), len(task.answers)) > MOST_PUPILS:
        raise SetupError.coded(
            "class.many-subjects", "A task can have up to {most} subjects.", most=MOST_PUPILS
        )
    if long := next((each for each in task.subjects if len(each) > TITLE_LENGTH), None):
        raise SetupError.coded(
            "class.long-subject",
            "“{subject}” is too long for a card: the limit is {most} letters.",
            subject=long,
            most=TITLE_LENGTH,
        )
    for place, each in enumerate(categories):
        if any(each.name == other.name or each.key == other.key for other in categories[:place]):
            raise SetupError.coded(
                "deck.repeated-category", "Two categories are named {name}.", name=repr(each.name)
            )
        if each.least is not None and each.most is not None and each.least > each.most:
            raise SetupError.coded(
                "class.backward-range",
                "{category}: the range must go from the lower figure to the higher.",
                category=each.name,
            )


def _short(text: str) -> str:
    return plain_name(text, TITLE_LENGTH)
