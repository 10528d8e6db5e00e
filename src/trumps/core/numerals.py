"""A card's figure, with the decimal and thousands marks of another country."""

import re
from functools import lru_cache

_NUMERAL = re.compile(r"\d+(?:[.,]\d+)+")
_GROUPED = r"[1-9]\d{{0,2}}(?:[{0}]\d{{3}})+"
_WRITTEN = {
    decimal: re.compile(rf"(?:{_GROUPED.format(group)}|\d+)(?:[{decimal}]\d+)?")
    for decimal, group in (".,", ",.")
}


@lru_cache(maxsize=8192)
def with_marks(text: str, value: float, unit: str, decimal: str, group: str) -> str:
    """`text` shows `value` in `unit`. A numeral that could be read in two ways stays as it is."""

    def rewritten(found: re.Match[str]) -> str:
        numeral = found[0]
        marks = [mark for mark, form in _WRITTEN.items() if form.fullmatch(numeral)]
        if len(marks) > 1:
            # 1.234 t can be 1234 kg, so the value says nothing of a numeral in another unit.
            is_bare = not re.search(r"\w", text.replace(numeral, "").replace(unit, ""))
            fits = {mark for mark in marks if _read(numeral, mark) == abs(value)}
            marks = [mark for mark in fits if is_bare or mark in numeral]
        if len(marks) != 1:
            return numeral
        return numeral.translate(str.maketrans({".": group, ",": group} | {marks[0]: decimal}))

    return _NUMERAL.sub(rewritten, text)


def _read(numeral: str, decimal: str) -> float:
    return float(re.sub(rf"[^\d{decimal}]", "", numeral).replace(decimal, "."))
