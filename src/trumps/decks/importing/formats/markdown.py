"""From Markdown to its tables."""

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from trumps.decks.importing.limits import check_table, check_values
from trumps.decks.importing.table import Grid, Row, one_line, tidy

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_RULE = re.compile(r"^[ >]*+(?=.*\|)\|? *+:?-++:? *+(\| *+:?-++:? *+)*+\|? *$", re.M)
_MARKUP = re.compile(r"[*_`~\[<&\\]")


def markdown_tables(text: str) -> list[Grid]:
    if "|" not in text or not _RULE.search(text):
        return []
    from markdown_it import MarkdownIt
    from markdown_it.rules_block.table import escapedSplit

    check_values(2 * text.count("|"))
    check_table(text.count("\n"), 1)
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    # Most cells hold no markup, so only those that may are parsed for it.
    blocks = MarkdownIt("commonmark").enable("table").disable(["code", "inline", "text_join"])
    lines, tables, title, before = text.split("\n"), list[Grid](), "", ""
    for at, (header, line) in enumerate(pairwise(lines), start=1):
        # The parser sees no table unless the rule has just as many cells as the header.
        if "|" in header and "--" in line and line[:1] != ">" and _RULE.match(line):
            width = len(escapedSplit(header.strip().removeprefix("|").removesuffix("|")))
            lines[at] = line[: len(line) - len(line.lstrip())] + "|--" * width + "|"
    cells: list[str] = []
    number = 0
    for token in blocks.parse("\n".join(lines)):
        if token.type == "inline" and before == "heading_open":
            title = one_line(_shown(token.content, parser))[:60]
        elif token.type == "inline":
            cells.append(token.content)
        elif token.type == "table_open":
            tables.append(Grid([], title))
            title = ""
        elif token.type == "tr_open" and token.map:
            number, cells = token.map[0] + 1, []
        elif token.type == "tr_close":
            line, rows = lines[number - 1].strip(" >"), tables[-1].rows
            if line.count("|") >= len(cells):
                # The parser drops cells that have no heading, which would hide a bar too many.
                cells += escapedSplit(line.removeprefix("|").removesuffix("|"))[len(cells) :]
            if _RULE.match(line) and "--" in line and len(rows) > 1:
                tables.append(Grid([rows.pop()]))
            else:
                rows.append(Row(number, [_shown(cell, parser) for cell in cells]))
        before = token.type
    return tables


def _shown(source: str, parser: "MarkdownIt") -> str:
    """A cell that holds only a picture gives its address."""
    text = tidy(source)
    if not _MARKUP.search(text):
        return text
    parts, picture, struck = [], "", False
    for token in parser.parseInline(text)[0].children or ():
        if token.type in ("s_open", "s_close"):
            struck = token.type == "s_open"
        elif token.type == "image":
            picture = parser.normalizeLinkText(str(token.attrs["src"]))
        elif token.type == "html_inline":
            tag = token.content.lower().strip("<>")
            parts.append("\n" if tag.startswith("br") else {"sup": "[", "/sup": "]"}.get(tag, ""))
        elif token.type in ("text", "code_inline") and not struck:
            parts.append(token.content)
    return tidy(re.sub(r"\[(\[[^\[\]]*\])\]", r"\1", "".join(parts))) or picture
