"""From a web page, saved or copied, to its tables."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from trumps.core.errors import DeckError
from trumps.core.messages import msg
from trumps.core.platform import IN_A_BROWSER
from trumps.decks.importing.formats.spans import Span, fill_spans
from trumps.decks.importing.limits import check_cells, check_table, check_values
from trumps.decks.importing.table import Cell, Grid, Row, one_line, tidy

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_PAGE = re.compile(r"(?i)<!doctype html|<html[\s>]|<t[dh][\s>]")
_NESTING = re.compile(r"<(/?)(div|span|ul|ol|dl|table|section|blockquote|center|b|i|font)\b", re.I)
_UNSEEN = (
    "script, style, template, noscript, del, s, [hidden], .sortkey, .mw-editsection, .sr-only,"
    " .visually-hidden, sup.reference, [style*='display:none' i], [style*='display: none' i]"
)
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_BREAK = "\u2028"
_MOST_OPEN_TAGS = 2000


def is_page(text: str, suffix: str) -> bool:
    return text.lstrip()[:1] == "<" and bool(suffix in (".html", ".htm") or _PAGE.search(text))


def unpacked_page(data: bytes) -> bytes:
    """The page within what Chrome or Safari saves as a single file. Other data is unchanged."""
    if b"multipart/related" in data[:2000] and re.match(rb"From:|MIME-Version:", data):
        import email

        for part in email.message_from_bytes(data).walk():
            page = part.get_content_type() == "text/html" and part.get_payload(decode=True)
            if isinstance(page, bytes):
                return page
    if data.startswith(b"bplist00"):
        import plistlib

        with suppress(ValueError, LookupError, TypeError, RecursionError):
            if isinstance(
                page := plistlib.loads(data)["WebMainResource"]["WebResourceData"], bytes
            ):
                return page
    return data


def page_tables(text: str) -> list[Grid]:
    if IN_A_BROWSER:
        raise DeckError.coded(
            "import.page-in-the-app",
            "It is a web page, which this app cannot read.",
            hint=msg("Save it as xlsx or CSV."),
        )
    from selectolax.lexbor import LexborHTMLParser

    check_values(text.count("<"))
    _check_nesting(text)
    # Rows that are copied without their table come without its tag.
    page = LexborHTMLParser(text if re.search("(?i)<table", text) else f"<table>{text}")
    for node in reversed(page.css(_UNSEEN)):
        # Whole tables are hidden behind tabs, and whole pages until their scripts have run.
        if node.tag != "table" and not node.css_first("table"):
            node.remove()
    for node in page.css("table :is(br, p, div, li)"):
        node.insert_before(_BREAK)
        node.insert_after(_BREAK)
    for node in reversed(page.css("table sup")):
        raised = node.text().strip()
        is_number = re.fullmatch(r"[-−]?\d+", raised)
        is_ending = raised in ("st", "nd", "rd", "th", "er", "e") or raised.startswith("[")
        node.replace_with(
            raised.translate(_RAISED) if is_number else raised if is_ending else f"[{raised}]"
        )
    tables, title, size = [], "", 0
    for node in page.css("title, h1, h2, h3, h4, table"):
        if node.tag != "table":
            title = _title(node)
        elif rows := _rows(node):
            check_cells(size := size + len(rows) * len(rows[0].cells))
            caption = next(_children(node, "caption"), None)
            tables.append(Grid(rows, _title(caption) if caption else title))
            title = ""
    if not tables:
        raise DeckError.coded(
            "import.no-table",
            "It is a web page with no table in it.",
            hint=msg("If the page shows one, select it there, copy it and paste it."),
        )
    return tables


def _check_nesting(text: str) -> None:
    """The parser's time grows with the square of the depth."""
    depths: Counter[str] = Counter()
    for closing, name in _NESTING.findall(text):
        depths[name] = max(0, depths[name] + (-1 if closing else 1))
        if depths[name] > _MOST_OPEN_TAGS:
            raise DeckError.coded(
                "import.page-too-deep",
                "The page is nested more than {limit} deep, which is the limit.",
                limit=_MOST_OPEN_TAGS,
            )


def _children(node: "LexborNode", *tags: str) -> Iterator["LexborNode"]:
    return (child for child in node.iter() if child.tag in tags)


def _rows(table: "LexborNode") -> list[Row]:
    groups = _children(table, "thead", "tbody", "tfoot")
    lines = [line for group in groups for line in _children(group, "tr")]
    rows: dict[int, list[Cell]] = {}
    spans: list[Span] = []
    taken_until: dict[int, int] = {}
    width = 0
    for number, line in enumerate(lines, start=1):
        cells = rows[number] = []
        for node in _children(line, "td", "th"):
            while taken_until.get(len(cells), 0) >= number:
                cells.append("")
            left, down, across = len(cells), _span(node, "rowspan"), _span(node, "colspan")
            cells += [_shown(node), *[""] * (across - 1)]
            check_table(len(lines), width := max(width, len(cells)))
            if down * across > 1:
                spans.append(Span(number, left, number + down - 1, left + across - 1))
                taken_until |= dict.fromkeys(range(left, left + across), number + down - 1)
    for cells in rows.values():
        cells += [""] * (width - len(cells))
    fill_spans(rows, spans)
    return [Row(number, cells) for number, cells in rows.items() if any(cells)]


def _span(cell: "LexborNode", name: str) -> int:
    said = cell.attrs.get(name) or ""
    return max(1, int(said)) if said.isdecimal() and len(said) < 5 else 1


def _shown(cell: "LexborNode") -> str:
    """A cell that holds only a picture gives its address."""
    if cell.css_first("table"):
        return ""
    lines = (" ".join(line.split()) for line in cell.text().split(_BREAK))
    if text := tidy("\n".join(filter(None, lines))):
        return text
    picture = cell.css_first("img[src]")
    return tidy(re.sub("^//", "https://", picture.attrs.get("src") or "")) if picture else ""


def _title(node: "LexborNode") -> str:
    return one_line(tidy(" ".join(node.text().split())[:60]))
