"""From bytes to text."""

import codecs
import re

from trumps.core.errors import DeckError
from trumps.core.messages import (
    coded,
    msg,
)
from trumps.decks.importing.report import Layout, quoted

_MARKED = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ALPHABETS = {
    "cp1252": "äöüßéèêëàâáãçíîïóôõúùûñåæøœ",
    "mac_roman": "äöüßéèêëàâáãçíîïóôõúùûñåæøœ",
    "cp850": "äöüßéèêëàâáãçíîïóôõúùûñåæø",
    "cp1250": "äöüéáíóúýčďěňřšťůžąćęłńśźżőűăşţ",
    "cp1254": "çğıöşü",
}
_SIGNS = "°²³£€µ–—’‘“”„½¼×ºª\xa0"
_OTHER_SCRIPTS = ("cp1251", "cp932", "gb18030", "cp949", "big5", "cp1253", "cp1255", "cp1256")
_EVERYDAY = {
    "cp949": rb"[\xa1\xb0-\xc8][\xa1-\xfe]",
    "gb18030": rb"[\xa1\xa3\xb0-\xd7][\xa1-\xfe]",
    "cp932": rb"[\x81-\x83\x88-\x98][\x40-\xfc]",
}
_SAMPLE = 100_000


def decode(data: bytes, chosen: str | None, layout: Layout) -> str:
    layout.encoding = encoding = chosen or _evident(data) or _guessed(data, layout)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DeckError(
            coded(
                "import.wrong-encoding",
                "Line {line} is not {encoding} text.",
                line=str(line),
                encoding=encoding,
            ),
            hint=msg("Save the file as UTF-8."),
            flag="Or name its encoding with --encoding.",
        ) from None
    except (LookupError, ValueError):
        raise DeckError(
            coded("import.unknown-encoding", "There is no encoding {name}.", name=repr(encoding)),
            hint=msg("Try utf-8 or cp1252."),
        ) from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if len(re.findall(r"[\x00-\x08\x0e-\x1a]", text[:2000])) > max(2, len(text[:2000]) // 20):
        raise DeckError(
            coded("import.not-text", "It is not text or a spreadsheet."),
            hint=msg("Save the deck as CSV or xlsx."),
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _evident(data: bytes) -> str | None:
    for mark, encoding in _MARKED.items():
        if data.startswith(mark):
            return encoding
    start = data[:400]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(start) / 4 and start.count(0) < len(start) * 0.6:
            return encoding
    if declared := re.match(rb"<\?xml[^>]* encoding=[\"']((?!utf)[\w-]+)", start, re.I):
        return declared[1].decode()
    try:
        data.decode()
    except UnicodeDecodeError as error:
        # Accents that are good UTF-8 before the bad byte mean a damaged file, not an old one.
        good = len(re.findall(rb"[\xc2-\xe2][\x80-\xbf]", data[: min(error.start, _SAMPLE)]))
        return "utf-8" if good > 4 or data.startswith(codecs.BOM_UTF8) else None
    return "utf-8"


def _guessed(data: bytes, layout: Layout) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[max(0, first.start() - 100) if first else 0 :][:_SAMPLE]
    words = re.findall(rb"[A-Za-z\x80-\xff]+", sample)
    accented = [word for word in words if not word.isascii()][:500]
    encoding = max(_ALPHABETS, key=lambda name: _likeliness(accented, name))
    in_runs = sum(bool(re.search(rb"[\x80-\xff]{3}", word)) for word in accented)
    if in_runs > len(accented) / 3:
        encoding = _other_script(accented) or encoding
    example = max(accented[:20], key=len).decode(encoding, "replace")
    layout.note(
        coded(
            "import.guessed-encoding",
            "The text is not UTF-8, and was read as {encoding}, which gives {example}.",
            encoding=encoding,
            example=quoted(example),
        ),
        "--encoding NAME",
    )
    return encoding


def _other_script(words: list[bytes]) -> str | None:
    from charset_normalizer import from_bytes

    sample = b" ".join(words)
    # A few names are too little for statistics, but everyday characters have their own bytes.
    pairs = re.findall(rb"[\x80-\xff].?", sample, re.S)
    for encoding, everyday in _EVERYDAY.items():
        if all(re.fullmatch(everyday, pair) for pair in pairs):
            return encoding
    best = from_bytes(sample, cp_isolation=list(_OTHER_SCRIPTS), threshold=0.5).best()
    return best.encoding if best else None


def _likeliness(words: list[bytes], encoding: str) -> int:
    """Every old encoding decodes nearly any bytes, so judge by the spelling that results."""
    score = 0
    for word in (each.decode(encoding, "replace") for each in words):
        for before, letter, after in zip(" " + word, word, word[1:] + " ", strict=False):
            if letter.lower() in _ALPHABETS[encoding]:
                score += -1 if letter.isupper() and before.islower() else 2 * (len(word) > 1)
            elif letter in _SIGNS:
                in_a_word = before.isalpha() and after.isalpha()
                score += -1 if in_a_word and letter not in "’–\xa0" else 2
            elif not letter.isascii():
                score -= 20 if letter == "\ufffd" else 1
    return score
