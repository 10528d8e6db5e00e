"""Bringing a column's typed cells to numbers in one unit."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from decimal import Decimal
from itertools import chain

from msgspec.structs import replace

from trumps.core.messages import (
    Argument,
    Message,
    coded,
)
from trumps.decks.importing.cells import Term, Typed
from trumps.decks.importing.corrections import Mark
from trumps.decks.importing.numerals import bare
from trumps.decks.importing.remarks import Remarks
from trumps.decks.importing.report import exactly, quoted, some
from trumps.decks.importing.table import Cell
from trumps.decks.importing.units import MONEY, Unit, converted, known_unit, split_scale
from trumps.decks.importing.vocabulary import COUNTED, TEMPERATURE, mentions

_LETTERS = {"k": 10**3, "K": 10**3, "m": 10**6, "M": 10**6, "b": 10**9, "B": 10**9}
_FULL_MARKS = {5, 10, 20, 50, 100}


class Quantities:
    """`unit` is the column's own if it has one, else the commonest in its cells."""

    def __init__(
        self,
        typed: Mapping[str, Typed],
        plain: Collection[Cell],
        heading: str,
        unit: str,
        mark: Mark,
        remarks: Remarks,
    ) -> None:
        self._typed, self._mark, self._remarks = typed, mark, remarks
        self._count = len(typed) + len(plain)
        no_unit = (cell for cell, parts in typed.items() if not any(t.unit for t in parts.terms))
        self._without_unit = None if unit else next(chain(plain, no_unit), None)
        used = Counter(term.unit for parts in typed.values() for term in parts.terms if term.unit)
        self._letters = _scale_letters(set(used), heading, unit, typed)
        self._units = {name: known_unit(name) for name in used if name not in self._letters}
        if "m" in self._units and any(u and u.measures == "time" for u in self._units.values()):
            self._units["m"] = known_unit("min")
        commonest = [name for name, _ in used.most_common() if name in self._units]
        known = [name for name in commonest if self._units[name]]
        shared = [name for name in commonest if 2 * used[name] >= self._count]
        self.unit = unit or next(iter(known + shared), "")
        self._scale = split_scale(unit)[0] if unit else split_scale(heading)[0]
        unscaled = split_scale(self.unit)[1]
        self._target = self._units.get(unscaled) or known_unit(unscaled)
        self._target = self._target or (self._units[known[0]] if known else None)
        self._ratios = {
            cell: (self._amount(parts.terms[0]), self._amount(parts.terms[1]))
            for cell, parts in typed.items()
            if parts.form == "ratio"
        }

    def numbers(self) -> dict[str, float | None]:
        numbers = {cell: self._number(parts) for cell, parts in self._typed.items()}
        self._divide(numbers)
        self._report(numbers)
        return numbers

    def _amount(self, term: Term) -> float:
        digits = bare(term.numeral, self._mark)
        scale = term.scale * self._letters.get(term.unit, 1)
        number = float(digits) if scale == 1 else float(Decimal(digits) * scale / self._scale)
        return -number if term.negative else number

    def _in_unit(self, term: Term) -> float | None:
        source = self._units.get(term.unit)
        if not source or not self._target or source == self._target:
            return self._amount(term)
        if source.measures != self._target.measures:
            return None
        return converted(self._amount(term), source, self._target)

    def _number(self, parts: Typed) -> float | None:
        if parts.form in ("number", "ratio"):
            return self._in_unit(parts.terms[0])
        if parts.form == "clock":
            return self._on_the_clock(parts)
        if parts.form == "mixed":
            whole, above, below = (int(term.numeral) for term in parts.terms)
            numeral = f"{whole + above / below:.12f}"
            return self._in_unit(replace(parts.terms[0], numeral=numeral))
        first, second = map(self._in_unit, parts.terms)
        if first is None or second is None:
            return None
        return max(first, second) if parts.form == "range" else float(f"{first + second:.12g}")

    def _on_the_clock(self, parts: Typed) -> float:
        """`1:30` is 90 seconds, unless the column is in minutes or hours, where it is 1.5."""
        total = 0.0
        for term in parts.terms:
            total = total * 60 + float(term.numeral)
        if self._target and self._target.measures == "time":
            in_minutes = len(parts.terms) == 2 and self._target.size >= 3600
            return converted(total, Unit("time", 60 if in_minutes else 1), self._target)
        return round(total, 9)

    def _divide(self, numbers: dict[str, float | None]) -> None:
        """`7/10` beside `4/5` is a mark, `1/2` beside `3/4` a fraction, `90/5500` two figures."""
        ratios, remarks = self._ratios, self._remarks
        wholes = Counter(whole for _, whole in ratios.values())
        are_parts = all(0 <= part <= whole > 0 for part, whole in ratios.values())
        if not ratios or (len(wholes) == 1 and set(wholes) <= _FULL_MARKS):
            return
        if are_marks := are_parts and set(wholes) <= _FULL_MARKS:
            out_of = wholes.most_common(1)[0][0]
        elif are_parts and max(wholes) <= 16 and (len(wholes) > 1 or len(ratios) < self._count / 2):
            out_of = 1
        else:
            said = coded(
                "cell.first-number",
                "In {place}, {cell} counts as its first number.",
                **remarks.about(next(iter(ratios))),
            )
            remarks.note_cells(list(ratios), said)
            return
        for cell, (part, whole) in ratios.items():
            numbers[cell] = round(part * out_of / whole, 9)
        if scaled := [cell for cell in ratios if ratios[cell][1] != out_of]:
            about = remarks.about(scaled[0])
            remarks.note_cells(
                scaled,
                coded(
                    "cell.mark",
                    "In {place}, {cell} was read as a mark out of {full}.",
                    full=exactly(out_of),
                    **about,
                )
                if are_marks
                else coded("cell.fraction", "In {place}, {cell} was read as a fraction.", **about),
            )

    def _report(self, numbers: Mapping[str, float | None]) -> None:
        remarks, target = self._remarks, self._target

        def note(cells: list[str], why: str, passed_over: Collection[str] = ()) -> None:
            cells = [cell for cell in cells if numbers[cell] is not None]
            if cells:
                facts = remarks.about(cells[0]) | {"value": exactly(numbers[cells[0]] or 0)}
                remarks.note_cells(cells, _counts_as(why, facts, passed_over))

        by_unit: defaultdict[str, list[str]] = defaultdict(list)
        for cell, parts in self._typed.items():
            by_unit[parts.terms[-1].unit].append(cell)

        def with_units(names: set[str]) -> list[str]:
            return [cell for name, cells in by_unit.items() if name in names for cell in cells]

        if strays := [cell for cell, number in numbers.items() if number is None]:
            facts = remarks.about(strays[0]) | {"unit": self.unit}
            if target and target.measures in MONEY:
                asked = coded(
                    "cell.other-currency",
                    "In {place}, {cell} cannot be compared with amounts in {unit}.",
                    **facts,
                )
                remarks.ask(strays[0], asked, "words")
            said = coded(
                "cell.other-measure",
                "In {place}, {cell} cannot be put in {unit}, so it counts as missing.",
                **facts,
            )
            remarks.note_cells(strays, said)
        others = [name for name, unit in self._units.items() if unit and unit != target]
        if others and len(strays) < len(with_units(set(others))):
            remarks.note(
                coded(
                    "column.converted",
                    "{column} has cells in {units}, which were put in {unit}.",
                    column=remarks.heading,
                    units=some(others),
                    unit=self.unit,
                )
            )
        if self.unit and self._without_unit is not None:
            said = coded(
                "cell.no-unit",
                "In {place}, {cell} has no unit, and was taken to be in {unit}.",
                unit=self.unit,
                **remarks.about(self._without_unit),
            )
            remarks.note(said, "unit", "UNIT")
        strange = {name for name, unit in self._units.items() if not unit and name != self.unit}
        note(with_units(strange), "units", strange)
        note(with_units(set(self._letters)), "scale")
        note([cell for cell, parts in self._typed.items() if parts.remark], "remark")
        for form in ("range", "clock"):
            note([cell for cell, parts in self._typed.items() if parts.form == form], form)


def _counts_as(why: str, facts: Mapping[str, Argument], passed_over: Collection[str]) -> Message:
    match why:
        case "units":
            return coded(
                "cell.unknown-units",
                "In {place}, {cell} counts as {value}, passing over {units}.",
                units=some([*map(quoted, sorted(passed_over))]),
                **facts,
            )
        case "range":
            return coded(
                "cell.range", "In {place}, {cell} counts as {value}, its upper end.", **facts
            )
        case "clock":
            return coded(
                "cell.time", "In {place}, {cell} counts as {value}, read as a time.", **facts
            )
    return coded("cell.counts-as", "In {place}, {cell} counts as {value}.", **facts)


def _scale_letters(
    used: set[str], heading: str, unit: str, typed: Mapping[str, Typed]
) -> dict[str, int]:
    """Whether `5k` and `2m` are thousands and millions, or kelvins and metres."""
    found = used & set(_LETTERS)
    if not found:
        return {}
    scale, unscaled = split_scale(unit or heading)
    meanings = [known_unit(name) for name in (used - found) | {unscaled}]
    if any(each and each.measures not in MONEY for each in meanings):
        return {}
    if mentions(heading, TEMPERATURE):
        return {}
    if found == {"m"} and not any(meanings) and scale == 1:
        scaled = any(t.scale > 1 for parts in typed.values() for t in parts.terms if not t.unit)
        if not scaled and not mentions(heading, COUNTED):
            return {}
    return {letter: _LETTERS[letter] for letter in found}
