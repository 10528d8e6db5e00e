"""Checks of a pupil's card: a missing name, a taken subject, a figure that looks wrong."""

import math
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from statistics import median

from msgspec import Struct

from trumps.classes.classroom import Classroom, Measure, Pupil, Task
from trumps.core.deck import Number
from trumps.core.messages import Message, msg, ungrouped

Spans = Mapping[str, tuple[float, float]]
_FEWEST_FIGURES = 4
_PRESENT = 2000


class Doubt(Struct, frozen=True):
    category: str | None
    """Its key. None is the card's name."""
    text: Message
    blocks: bool = False
    """The card cannot go in a deck like this."""
    is_hint: bool = False
    """It is so often a true figure that the pupil need not vouch for it."""


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """The same for "T. rex" and "t-rex"."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(filter(str.isalnum, letters)) or name


def doubts_about(
    classroom: Classroom, pupil: Pupil, usual: Spans | None = None, *, with_key: bool = False
) -> list[Doubt]:
    """`with_key` is for the teacher, who is told what the answer key has."""
    doubts = list(_about_the_name(classroom, pupil))
    if task := classroom.task:
        key = _answers_for(task, pupil)
        far = strays(task, pupil, usual_spans(classroom) if usual is None else usual)
        for each in task.categories:
            doubts += _about_a_figure(each, pupil, key.get(each.key), each.key in far, with_key)
    return doubts


def usual_spans(classroom: Classroom) -> Spans:
    """By category, where the figures that have been sent in lie."""
    works = [pupil.work for pupil in classroom.pupils if pupil.work.is_in]
    return {
        each.key: _span(values)
        for each in (classroom.task.categories if classroom.task else ())
        for values in [tuple(its.value for its in (work.amount(each) for work in works) if its)]
        if len(values) >= _FEWEST_FIGURES and not each.is_rating
    }


def strays(task: Task, pupil: Pupil, usual: Spans) -> set[str]:
    return {
        each.key
        for each in task.categories
        if (amount := pupil.work.amount(each)) and (span := usual.get(each.key))
        if not span[0] <= amount.value <= span[1]
    }


@lru_cache(maxsize=256)
def _span(values: tuple[Number, ...]) -> tuple[float, float]:
    """By ratios, since a slip loses a digit or a unit, and by medians, which a slip cannot move."""
    there, back = (math.log, math.exp) if min(values) > 0 else (math.asinh, math.sinh)
    middle = median(scaled := sorted(map(there, values)))
    reach = max(math.log(3), 2 * median(abs(each - middle) for each in scaled))
    tenth = max(1, len(scaled) // 10)  # A figure near so many others is no slip.
    low = min(middle - reach, scaled[tenth] - math.log(2))
    high = max(middle + reach, scaled[-1 - tenth] + math.log(2))
    return back(max(-700, low)), back(min(700, high))


def as_written(answer: Number, category: Measure) -> Message:
    is_early = category.kind == "date" and answer < 0
    return msg("{year} BC", year=ungrouped(-answer)) if is_early else ungrouped(answer)


def _answers_for(task: Task, pupil: Pupil) -> Mapping[str, Number]:
    """A card that is called Mount Etna is still about the Etna that was handed out."""
    rows = {folded(subject): row for subject, row in task.answers.items()}
    return rows.get(folded(pupil.work.name)) or rows.get(folded(pupil.subject), {})


def _is_near(value: Number, answer: Number, category: Measure) -> bool:
    """Sources differ, and a key is rounded. An old date is less sure than a recent one."""
    slack = abs(_PRESENT - answer) / 50 if category.kind == "date" else abs(answer) / 10
    return abs(value - answer) <= max(slack, 1 if answer % 1 == 0 and abs(answer) > 3 else 0)


def _about_the_name(classroom: Classroom, pupil: Pupil) -> Iterator[Doubt]:
    others = (each for each in classroom.pupils if each.id != pupil.id)
    taken = (folded(each.work.name if each.work.is_in else each.subject) for each in others)
    if not pupil.work.name:
        yield Doubt(None, msg("The card needs a name."), blocks=True)
    elif folded(pupil.work.name) in taken:
        yield Doubt(None, msg("Someone else has that subject already."))


def _about_a_figure(
    category: Measure, pupil: Pupil, answer: Number | None, is_stray: bool, with_key: bool
) -> Iterator[Doubt]:
    key, unit, least, most = category.key, category.unit, category.least, category.most
    amount = pupil.work.amount(category)
    if not pupil.work.figures.get(key):
        yield Doubt(key, msg("This figure is missing."))
    elif amount is None:
        advice = msg("Type a number, in {unit}.", unit=unit) if unit else msg("Type a number.")
        yield Doubt(key, advice, blocks=True)
    elif amount.guessed:
        counted = ungrouped(amount.value)
        yield Doubt(key, msg("Is that right? It counts as {figure}.", figure=counted))
    elif answer is not None and not _is_near(amount.value, answer, category):
        told = msg("The answer key has {figure}.", figure=as_written(answer, category))
        yield Doubt(key, told if with_key else msg("Is that right? Look it up again."))
    elif least is not None and amount.value < least:
        yield Doubt(key, msg("Is that right? It is less than {least}.", least=ungrouped(least)))
    elif most is not None and amount.value > most:
        yield Doubt(key, msg("Is that right? It is more than {most}.", most=ungrouped(most)))
    elif is_stray and answer is None:
        yield Doubt(
            key, msg("Is that right? It is far from the rest of the class's."), is_hint=True
        )
