"""Notes on categories that may not be as meant."""

import re
from collections.abc import Sequence
from heapq import nlargest

from trumps.core.deck import Number
from trumps.core.messages import coded, coded_plural
from trumps.decks.importing import vocabulary as words
from trumps.decks.importing.layout.columns import Reader
from trumps.decks.importing.vocabulary import direction_within, mentions, plain, sounds_lower

_STAND_IN = re.compile(r"-?(10{4,}|9{3,})")


def note_doubts(reader: Reader, place: int, values: Sequence[Number | None]) -> None:
    if reader.table.exact:
        return
    reading, told, notes = reader.readings[place], reader.told[place], reader.notes(place)
    numbers = [value for value in values if value is not None]
    heading = told.name or reading.heading
    if not told.better and not direction_within(heading) and sounds_lower(heading):
        if any(number > 0 for number in numbers):
            reading.suggested = "lower"
            said = coded(
                "column.sounds-lower",
                "{column} sounds as if lower should win, but higher wins.",
                column=notes.heading,
            )
        else:
            said = coded(
                "column.negated",
                "{column} seems to be negated so that higher wins, and was kept so.",
                column=notes.heading,
            )
        notes.note(said, "better", "lower")
    different = set(map(abs, numbers))
    sizes = nlargest(6, different)[::-1]
    if len(sizes) > 5 and sizes[-1] > 100 * sizes[-2] and _STAND_IN.fullmatch(str(sizes[-1])):
        cell = next(
            c
            for c, v in zip(reader.table.columns[place].cells, values, strict=True)
            if v and abs(v) == sizes[-1]
        )
        said = coded(
            "cell.stand-in",
            "In {place}, {cell} may stand for no value, but counts as written.",
            **notes.about(cell),
        )
        notes.note(said, "word", cell, "")
    for word, number in reading.words.items():
        if number is None and word not in told.words and plain(word) in words.NOUGHT:
            said = coded(
                "cell.not-nought",
                "In {place}, {cell} counts as missing, not as 0.",
                **notes.about(word),
            )
            notes.note(said, "word", word, 0)
    if told.use:
        return
    if mentions(heading, words.DATE) and all(15_000 < number < 60_000 for number in numbers):
        notes.note(
            coded(
                "column.day-numbers",
                "{column} seems to hold dates as day numbers. Format them as dates to show them"
                " so.",
                column=notes.heading,
            )
        )
    if len(numbers) < len(values) / 2:
        said = coded_plural(
            "column.few-numbers",
            "{column} has a number for only {count} card.",
            "{column} has a number for only {count} cards.",
            len(numbers),
            column=notes.heading,
        )
        notes.note(said, "use", "ignored")
    elif plain(heading).rpartition(" ")[2] in words.ID and len(different) == len(values):
        said = coded(
            "column.may-be-numbering",
            "{column} may only number the cards, but was kept as a category.",
            column=notes.heading,
        )
        notes.note(said, "use", "extra")
