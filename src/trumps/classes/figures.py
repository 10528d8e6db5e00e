"""Figures on pupils' cards. Each is read once, as it is typed, and is a number from then on."""

import math
import re
from decimal import Decimal
from functools import lru_cache

from msgspec.structs import replace

from trumps.classes.classroom import Amount, Classroom, Task, Work
from trumps.core.deck import Number
from trumps.core.errors import SetupError
from trumps.core.messages import msg
from trumps.decks.importing.corrections import ColumnCorrection, Mark
from trumps.decks.importing.values import read_figures
from trumps.decks.importing.values.units import converted, known_unit, split_scale

_PLAIN = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,2})?")
_FRACTION = re.compile(r"([0-9]{1,2})/([1-9][0-9]?)(\D*)")
_GUESSES = {"cell.first-number", "cell.range", "cell.counts-as", "cell.time"}


@lru_cache(maxsize=4096)
def read(typed: str, unit: str, usual_mark: Mark | None) -> Amount | None:
    """In the category's unit, so that 500 g is 0.5 kg."""
    if parts := _FRACTION.fullmatch(typed):
        amount = _read(f"{int(parts[1]) / int(parts[2]):.4f}{parts[3]}", unit, "point")
        return amount and replace(amount, guessed=True, text="")
    return _read(typed, unit, usual_mark)


def _read(typed: str, unit: str, usual_mark: Mark | None) -> Amount | None:
    if _PLAIN.fullmatch(typed):
        return Amount(float(typed) if "." in typed else int(typed), unit)
    if not typed:
        return None
    found = read_figures([typed], told=ColumnCorrection(unit=unit), usual_mark=usual_mark)
    if (value := found.values[0]) is None:
        return None
    guessed = any(note.code in _GUESSES for note in found.reading.notes)
    has_words = not (unit or guessed) and any(map(str.isalpha, typed))
    return Amount(value, unit, guessed, typed if has_words else "")


def in_unit(value: Number, old: str, new: str) -> Number:
    """To give a unit where there was none, or to take it away, changes no number."""
    if old == new or not (old and new):
        return value
    (scale, was), (new_scale, now) = split_scale(old), split_scale(new)
    source, target, number = known_unit(was), known_unit(now), float(value * scale)
    if source and target and source.measures == target.measures:
        number = converted(number, source, target)
    elif was.casefold() != now.casefold():
        number = math.nan
    if not math.isfinite(number):
        raise SetupError.coded(
            "class.other-unit",
            "Figures in {old} cannot be put in {new}.",
            old=old,
            new=new,
            hint=msg("To keep the numbers as they are, save with no unit first."),
        )
    # What an earlier change rounded off must not turn 8 kg into 7.999999998 kg on its way back.
    short, long = (float(f"{number / new_scale:.{digits}g}") for digits in (7, 10))
    number = short if math.isclose(short, long, rel_tol=2e-9) else long
    return int(number) if number.is_integer() else number


def carried_over(work: Work, task: Task) -> Work:
    """In the task's units. A field that would now be read otherwise is spelt out."""
    figures, amounts = dict(work.figures), dict(work.amounts or {})
    for key, unit in ((each.key, each.unit) for each in task.categories):
        if not (old := amounts.get(key)):
            continue
        value = in_unit(old.value, old.unit, unit)
        amounts[key] = replace(old, value=value, unit=unit, text="" if unit else old.text)
        now = read(figures[key], unit, task.usual_mark)
        if not now or now.value != value:
            numeral = f"{Decimal(repr(value)):f}"
            figures[key] = numeral.replace(".", ",") if task.usual_mark == "comma" else numeral
    return work.revised(figures=figures, amounts=amounts) if amounts else work


def with_amounts(classroom: Classroom) -> Classroom:
    """Release 0.2.0 kept only what was typed. It is read as that release read it."""
    for pupil in classroom.pupils:
        if (task := classroom.task) and pupil.work.amounts is None and pupil.work.figures:
            amounts = {
                each.key: replace(amount, text="")
                for each in task.categories
                for typed in [pupil.work.figures.get(each.key, "")]
                if (amount := _read(typed, each.unit, task.usual_mark))
            }
            classroom = classroom.with_pupil(pupil.id, work=replace(pupil.work, amounts=amounts))
    return classroom
