"""Errors for text formats that are recognised but cannot be imported."""

import re

from trumps.core.errors import DeckError
from trumps.core.messages import coded, msg

_LANGUAGES = {
    **dict.fromkeys((".js", ".mjs", ".cjs", ".jsx"), "JavaScript"),
    **dict.fromkeys((".ts", ".tsx"), "TypeScript"),
    ".py": "Python",
    ".java": "Java",
    ".kt": "Kotlin",
    ".cs": "C#",
    ".c": "C",
    ".h": "C",
    ".cpp": "C++",
    ".php": "PHP",
    ".rb": "Ruby",
    ".lua": "Lua",
    ".swift": "Swift",
    ".go": "Go",
    ".rs": "Rust",
    ".dart": "Dart",
    ".r": "R",
    ".sql": "SQL",
    ".tex": "LaTeX",
}
_COMMENTS = re.compile(r'(?:\s|(?:#(?!include)|//|-- |%).*|/\*[\s\S]*?\*/|"""[\s\S]*?""")*+')
_JAVASCRIPT = re.compile(
    r"(const|let|var) [\w$]+(:.*)? ?=|export (default|const|let|var|function|class)\b"
    r"|module\.exports\b|import .* from ['\"]|['\"]use strict|function [\w$]+ ?\("
)
_CODE = re.compile(
    r"([\w<>\[\]]+ ){0,4}[\w$@.\[\]<>]+(: [^=]+)? ?(:?=|<-) ?"
    r"([\[{(]$|[\[{(] ?[\[{('\"]|new |[\w.]+\()"
    r"|from [\w.]+ import |(import|package|using) [\w.]+(\*?;?| as \w+)$|def \w+\(|#include"
    r"|(public )?class \w+[^,;\t]*[:{]$|<\?php|return \{|\\(begin|documentclass)\b"
    r"|(?i:insert into|create table|drop table) "
)
_WIKI = re.compile(r"^ *(\{\||\{\{\w|\|\|[^|\n]+\|\|[^|\n]+\|\||\^ [^^\n]+ \^ )", re.M)
_BARE_KEY = re.compile(r"[\s\[]*\{\s*('[^'\n]*'|[^\W\d]\w*)\s*[:=]")


def refuse_wiki(text: str) -> None:
    if _WIKI.match(text[:2000].lstrip()) or re.search(r"^\{\|.*\n *[|!]", text, re.M):
        raise DeckError.coded(
            "import.wiki",
            "It is wiki markup, not a table.",
            hint=msg("Open the page itself, and copy the table from there or save the page."),
        )


def refuse_code(text: str, suffix: str) -> None:
    start = text[:20_000]
    comments = _COMMENTS.match(start)
    first = start[comments.end() if comments else 0 :].partition("\n")[0][:300].rstrip()
    language = _LANGUAGES.get(suffix)
    if _JAVASCRIPT.match(first):
        raise _code(language or "JavaScript")
    if _CODE.match(first) or (language and re.search(r"[\[{(;]$|\),$", start, re.M)):
        raise _code(language)


def refuse_literals(text: str) -> None:
    """What a program prints looks like JSON, but for its quotation marks."""
    if _BARE_KEY.match(text):
        raise _code(None)


def _code(language: str | None) -> DeckError:
    return DeckError(
        coded("import.code-in", "It is program code in {language}, not a table.", language=language)
        if language
        else coded("import.code", "It is program code, not a table."),
        hint=msg("Have the program save its cards as JSON or CSV, and import that file."),
    )
