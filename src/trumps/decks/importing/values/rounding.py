"""Figures that are shown with fewer digits than they have."""

import re
from math import copysign

from trumps.core.deck import Number
from trumps.decks.importing.table import simplest


def as_shown(value: Number, text: str, unit: str) -> Number:
    """A spreadsheet may show 5.78 as 5.8."""
    digits = re.sub(r"\W", "", text.replace(unit, ""))
    if not digits.isdecimal():
        return value
    readings = ((copysign(float(digits) / 10**places, value), places) for places in range(10))
    return next((each for each, at in readings if 0 < abs(each - value) < 0.501 / 10**at), value)


def tied_if_alike(
    values: list[Number | None], texts: dict[int, str], unit: str
) -> tuple[list[Number | None], dict[int, str]]:
    """7.87 and 7.91 may both show as 7.9. Then they count as that, and tie as on paper."""
    read = {text: _face_value(text, unit) for text in {*texts.values()}}
    faces = [read[texts[at]] if at in texts else value for at, value in enumerate(values)]
    last = dict(zip(faces, values, strict=True))
    split = {face for face, value in zip(faces, values, strict=True) if value != last[face]}
    values, texts = values.copy(), texts.copy()
    for at, face in enumerate(faces):
        if face in split and (value := values[at]) and at in texts:
            values[at] = simplest(as_shown(value, texts[at], unit))
            if texts[at] == str(values[at]):
                del texts[at]
    return values, texts


def _face_value(text: str, unit: str) -> float | str:
    bare = text.replace(unit, "").replace(",", "").strip()
    return float(bare) if bare.removeprefix("-").replace(".", "", 1).isdecimal() else text
