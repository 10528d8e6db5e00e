"""From bytes to text, in the character set that they turn out to have."""

import re

from trumps.core.errors import DeckError
from trumps.core.language import spoken_languages
from trumps.core.messages import all_of, coded, msg
from trumps.core.platform import on_windows
from trumps.decks.importing.report import Layout, quoted

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What spreadsheets and editors save. Given every encoding, a short file suggests rare ones, and
# 20°C suggests Big5.
_ENCODINGS = (
    *UNICODE,
    *("cp1252", "mac_roman", "cp850", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "gb18030", "cp949"),
)
# Offered to others, cp1250 turns one Western file in twenty into Polish, and £ into Ł.
_USED_BY = {
    "cp1250": {"bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl", "sq", "sr", "tk"},
    "cp1251": {"be", "bg", "kk", "ky", "mk", "ru", "sr", "uk"},
    "cp1256": {"ar", "fa", "ur"},
}
_MOST_WORDS = 6


def _candidates() -> set[str]:
    """A short file fits several encodings, so those that this person is unlikely to meet go."""
    spoken, among = spoken_languages(), set(_ENCODINGS)
    if on_windows.get():
        among -= {"mac_roman", "cp850"}
    if spoken & {"tr", "az"}:  # Their cp1254 has all of cp1252's letters but those of Icelandic.
        among -= {"cp1252", "mac_roman", "cp850", *_USED_BY}
    return among | {encoding for encoding, languages in _USED_BY.items() if spoken & languages}


def encoding_of(data: bytes, among: tuple[str, ...] = ()) -> str:
    import chardet

    candidates = among or _candidates()
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=candidates,
        no_match_encoding="cp1252" if "cp1252" in candidates else "utf-8",
        compat_names=False,
    )["encoding"]
    return "utf-8" if found in (None, "ascii", "utf-8-sig") else str(found).replace("mac-", "mac_")


def decode(data: bytes, chosen: str | None, layout: Layout) -> str:
    layout.encoding = encoding = chosen or encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if not chosen and b"\0" in data[:2000] and encoding == "utf-8":
            raise _not_text() from None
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
        if not chosen:
            raise
        raise DeckError.coded(
            "import.unknown-encoding",
            "There is no encoding {name}.",
            name=repr(encoding),
            hint=msg("Try utf-8 or cp1252."),
        ) from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if len(re.findall(r"[\x00-\x08\x0e-\x1a]", text[:2000])) > max(2, len(text[:2000]) // 20):
        raise _not_text()
    if not chosen and not encoding.startswith("utf"):
        _show_words(text, encoding, layout)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _not_text() -> DeckError:
    cause = coded("import.not-text", "It is not text or a spreadsheet.")
    return DeckError(cause, hint=msg("Save the deck as CSV or xlsx."))


def _show_words(text: str, encoding: str, layout: Layout) -> None:
    """Any character may be the misread one, so each word shows another. Signs come first."""
    if first := re.search(r"[^\0-\x7f]", text):
        nearby = text[max(0, first.start() - 100) : first.start() + 50_000]
        words = dict.fromkeys(re.findall(r"[^\0-/:-@\[-`{-\x7f]+", nearby))
        shown, seen = list[str](), set(map(chr, range(128)))
        for word in sorted((each for each in words if not each.isascii()), key=str.isalpha):
            if len(shown) < _MOST_WORDS and not seen.issuperset(word):
                shown.append(quoted(word))
                seen.update(word)
        said = coded(
            "import.guessed-encoding",
            "The text is not UTF-8, and was read as {encoding}, which gives {example}.",
            encoding=encoding,
            example=all_of(shown),
        )
        layout.note(said, "--encoding NAME")
