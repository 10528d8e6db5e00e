"""Pupils' cards: the task, and each card's way from a draft to the deck. No I/O here."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from trumps.classes.card_checks import doubts_about, folded
from trumps.classes.classroom import NOTE_LENGTH, Amount, Classroom, Pupil, Task
from trumps.classes.figures import read
from trumps.core.deck import Card, Category, Deck
from trumps.core.errors import SetupError
from trumps.tables.errors import NotAllowedError
from trumps.tables.person_names import plain_name


def plain(text: str) -> str:
    return plain_name(text, NOTE_LENGTH)


def with_subjects(classroom: Classroom) -> Classroom:
    """Those who have not begun get the subjects that are left, and nobody's changes."""
    subjects = classroom.task.subjects if classroom.task else ()
    taken = {folded(name) for p in classroom.pupils for name in (p.subject, p.work.name)}
    left = (subject for subject in subjects if folded(subject) not in taken)

    def subject_of(pupil: Pupil) -> str:
        if pupil.subject in subjects:
            return pupil.subject
        return "" if pupil.work.name else next(left, "")

    pupils = tuple(replace(pupil, subject=subject_of(pupil)) for pupil in classroom.pupils)
    return replace(classroom, pupils=pupils)


def typed(
    classroom: Classroom,
    pupil: Pupil,
    name: str | None,
    about: str | None,
    figures: Mapping[str, str],
) -> dict[str, Any]:
    """The changes to a card. A field that is not named stays, and is not read again."""
    work, task = pupil.work, classroom.task or Task("", ())
    texts, amounts = dict(work.figures), dict(work.amounts or {})
    for each in task.categories:
        if each.key in figures and (text := plain(figures[each.key])) != texts.get(each.key):
            texts[each.key] = text
            amounts.pop(each.key, None)
            if amount := read(text, each.unit, task.usual_mark):
                amounts[each.key] = amount
    return {
        "name": (work.name or pupil.subject) if name is None else plain(name),
        "about": work.about if about is None else plain(about),
        "figures": texts,
        "amounts": amounts,
    }


def write(classroom: Classroom, pupil: str, **changes: Any) -> Classroom:
    """As the pupil. A card that was sent in becomes a draft again."""
    work = classroom.pupil(pupil).work
    if classroom.task is None:
        raise NotAllowedError.coded("class.no-task", "The class is not making cards now.")
    if work.status == "approved":
        raise NotAllowedError.coded(
            "class.card-approved", "Your card is in the deck. Only your teacher can change it."
        )
    status = "draft" if work.status == "sent" else work.status
    return _revised(classroom, pupil, status=status, **changes)


def correct(classroom: Classroom, pupil: str, **changes: Any) -> Classroom:
    """As the teacher. An approved card stays in the deck, so it must stay usable."""
    if not (work := classroom.pupil(pupil).work).is_in:
        raise NotAllowedError.coded("class.card-not-in", "That card is back with its pupil.")
    classroom = _revised(classroom, pupil, **changes)
    if work.status == "approved":
        _must_be_usable(classroom, classroom.pupil(pupil))
    return classroom


def send_in(classroom: Classroom, pupil: str, *, sure: bool) -> Classroom:
    if classroom.pupil(pupil).work.is_in:
        return classroom
    classroom = write(classroom, pupil)
    if _must_be_usable(classroom, classroom.pupil(pupil)) and not sure:
        raise SetupError.coded("class.card-doubted", "Look at the questions on your card first.")
    return _revised(classroom, pupil, status="sent")


def approve(classroom: Classroom, revisions: Mapping[str, int]) -> Classroom:
    for pupil in classroom.pupils:
        work = pupil.work
        if work.status == "sent" and revisions.get(pupil.id) == work.revision:
            _must_be_usable(classroom, pupil)
            # The teacher has not been shown the figures of a category that was removed.
            shown = {each.key for each in classroom.task.categories} if classroom.task else set()
            figures = {key: text for key, text in work.figures.items() if key in shown}
            amounts = {key: each for key, each in (work.amounts or {}).items() if key in shown}
            approved = replace(work, status="approved", note="", figures=figures, amounts=amounts)
            classroom = classroom.with_pupil(pupil.id, work=approved)
    return classroom


def send_back(classroom: Classroom, pupil: str, note: str) -> Classroom:
    return _revised(classroom, pupil, status="returned", note=plain(note))


def authors(classroom: Classroom) -> list[Pupil]:
    return [pupil for pupil in classroom.pupils if pupil.work.status == "approved"]


def deck_of(task: Task, pupils: Sequence[Pupil]) -> Deck:
    """Their cards, which name their pictures but do not hold them."""
    cards = tuple(
        Card(
            pupil.work.name or pupil.subject or "?",
            {name: each.value if each else None for name, each in amounts.items()},
            description=pupil.work.about,
            picture=pupil.work.picture,
            crop=pupil.work.crop,
            author=pupil.name,
            text={name: text for name, each in amounts.items() if each and (text := _shown(each))},
            sources=sources_of(task),
        )
        for pupil in pupils
        for amounts in [{c.name: pupil.work.amount(c) for c in task.categories}]
    )
    return Deck(name=task.topic, categories=categories_of(task), cards=cards)


def categories_of(task: Task) -> tuple[Category, ...]:
    return (*(Category(c.name, c.unit, "lower" if c.lower else "higher") for c in task.categories),)


def sources_of(task: Task) -> dict[str, tuple[str, ...]]:
    """Facts were looked up, though nobody noted where. A quiz tells ratings from them by this."""
    facts: dict[str, tuple[str, ...]] = {
        each.name: () for each in task.categories if not each.is_rating
    }
    return facts if len(facts) < len(task.categories) else {}


def _shown(amount: Amount) -> str:
    """A figure that was converted can have more decimals than a card has room for."""
    is_long = amount.value % 1 and 1 < abs(amount.value) < 10_000 and len(str(amount.value)) > 9
    return amount.text or (f"{amount.value:.2f}" if is_long else "")


def _revised(classroom: Classroom, pupil: str, **changes: Any) -> Classroom:
    return classroom.with_pupil(pupil, work=classroom.pupil(pupil).work.revised(**changes))


def _must_be_usable(classroom: Classroom, pupil: Pupil) -> bool:
    """Whether anything is questioned all the same."""
    doubts = doubts_about(classroom, pupil)
    if any(doubt.blocks for doubt in doubts):
        raise SetupError.coded(
            "class.card-unusable",
            "The card by {name} needs a name, and figures that are numbers.",
            name=pupil.name,
        )
    return not all(doubt.is_hint for doubt in doubts)
