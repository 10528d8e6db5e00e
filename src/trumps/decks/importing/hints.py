"""Notes on what each column was taken for, and on categories that may not be as meant."""

import re
from collections.abc import Sequence

from trumps.core.deck import Number
from trumps.core.words import counted
from trumps.decks.importing import vocabulary as words
from trumps.decks.importing.columns import Reader
from trumps.decks.importing.report import flag, quoted, some
from trumps.decks.importing.uses import ONE_COLUMN_USES, Profile, evident_use
from trumps.decks.importing.vocabulary import direction_within, mentions, plain, sounds_lower

_STAND_IN = re.compile(r"-?(10{4,}|9{3,})")


def note_uses(reader: Reader, nameless: Sequence[int]) -> None:
    table, names = reader.table, reader.places("name")
    if not names:
        text = "No column names the cards, so they are numbered."
        reader.layout.note(text, flag("use", "COLUMN", "name"))
    elif nameless:
        which = some([f"{table.lines[0]} {table.numbers[card]}" for card in nameless])
        reader.layout.note(f"A card without a name is numbered: {which}.")
    texts = []
    for place, reading in enumerate(reader.readings):
        profile, note = reader.profiles[place], reader.remarks(place).note
        wish = reading.use == "ignored" and (reader.told[place].use or evident_use(profile))
        if wish and wish in ONE_COLUMN_USES and reader.places(wish):
            rival = quoted(reader.readings[reader.places(wish)[0]].heading)
            note(f"was left out, since a card has one {wish} and {rival} gives it.", "use", wish)
            continue
        if reader.told[place].use or not profile.filled:
            continue
        if reading.use == "name" and names[0] and profile.heading not in words.NAME:
            note("was taken to name the cards.", "use", "ignored")
        elif reading.use in ("ignored", "family", "code") and _may_be_figures(profile, reading.use):
            fate = "left out" if reading.use == "ignored" else f"taken for the {reading.use}"
            note(f"was {fate}, since it does not look like a category.", "use", "category")
        elif reading.use == "ignored":
            texts.append(quoted(reading.heading))
    if texts:
        reader.layout.note(
            f"Left out for holding words, not numbers: {some(texts, most=20)}.",
            "--word COLUMN=WORD=NUMBER for each word, or --use COLUMN=description",
        )


def _may_be_figures(profile: Profile, use: str) -> bool:
    if use != "code":
        return profile.is_numeric
    return bool(profile.cells.plain) or not mentions(profile.heading, words.CODE | words.ID)


def note_doubts(reader: Reader, place: int, values: Sequence[Number | None]) -> None:
    if reader.table.exact:
        return
    reading, told, remarks = reader.readings[place], reader.told[place], reader.remarks(place)
    numbers = [value for value in values if value is not None]
    heading = told.name or reading.heading
    if not told.better and not direction_within(heading) and sounds_lower(heading):
        if any(number > 0 for number in numbers):
            reading.suggested = "lower"
            remarks.note("sounds as if lower should win, but higher wins.", "better", "lower")
        else:
            remarks.note(
                "seems to be negated so that higher wins, and was kept so.", "better", "lower"
            )
    sizes = sorted({abs(number) for number in numbers})
    if len(sizes) > 5 and sizes[-1] > 100 * sizes[-2] and _STAND_IN.fullmatch(str(sizes[-1])):
        cell = next(
            c
            for c, v in zip(reader.table.columns[place].cells, values, strict=True)
            if v and abs(v) == sizes[-1]
        )
        remarks.note_cell(cell, "may stand for no value, but counts as written.", "word", cell, "")
    for word, number in reading.words.items():
        if number is None and word not in told.words and plain(word) in words.NOUGHT:
            remarks.note_cell(word, "counts as missing, not as 0.", "word", word, 0)
    if told.use:
        return
    if mentions(heading, words.DATE) and all(15_000 < number < 60_000 for number in numbers):
        remarks.note("seems to hold dates as day numbers. Format them as dates to show them so.")
    if len(numbers) < len(values) / 2:
        remarks.note(f"has a number for only {counted(len(numbers), 'card')}.", "use", "ignored")
    elif plain(heading).rpartition(" ")[2] in words.ID and len(sizes) == len(values):
        remarks.note("may only number the cards, but was kept as a category.", "use", "extra")
