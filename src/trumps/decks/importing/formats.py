"""Telling what kind of file it is, by its contents before its name, and reading it."""

import re
from pathlib import PurePath
from typing import Any

from trumps.core.deck import Deck
from trumps.decks.importing.arranging import arrange
from trumps.decks.importing.blocks import find_blocks, labelled_cards, table_of_blocks
from trumps.decks.importing.building import build_deck
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.decoding import decode
from trumps.decks.importing.delimited import split_text
from trumps.decks.importing.documents import parse_json, parse_yaml
from trumps.decks.importing.limits import MAX_TEXT_BYTES, check_bytes
from trumps.decks.importing.markup import parse_xml
from trumps.decks.importing.nested import tabulate
from trumps.decks.importing.own_format import is_own_format, read_own_format
from trumps.decks.importing.report import ColumnReading, Layout
from trumps.decks.importing.settings import OPENING
from trumps.decks.importing.table import SourceTable, one_line, tidy
from trumps.decks.importing.workbooks import is_workbook, read_workbook

_YAML_SUFFIXES = (".yaml", ".yml")
_JSON = re.compile(r"\s*(\{|\[\s*[\[{\]])")
_XML = re.compile(r"\s*<([?!]|[\w:.-]+(\s[^<>]*)?>\s*<)")
_YAML = re.compile(r"---\n|- [^\n:]{1,60}: |(?:[^\n:]{1,60}:.*\n){0,9}[^\n:]{1,60}:\n(  |- )")


def read_any(
    data: bytes, filename: str, corrections: Corrections, layout: Layout
) -> tuple[Deck, list[ColumnReading]]:
    path = PurePath(filename)
    if is_workbook(data):
        found = arrange(read_workbook(data, corrections.sheet, layout), corrections, layout)
    else:
        text = _unfenced(decode(data, corrections.encoding, layout))
        found = _parse(text, path.suffix.lower(), corrections, layout)
    if is_own_format(found) and isinstance(found, dict):
        return read_own_format(found, _title(path), corrections, layout)
    table = found if isinstance(found, SourceTable) else tabulate(found, corrections, layout)
    table.details.setdefault("name", _title(path))
    return build_deck(table, corrections, layout)


def _parse(text: str, suffix: str, corrections: Corrections, layout: Layout) -> Any:
    """A table, or nested data."""
    exported = re.search(f"\n{OPENING}([,;\t])", text)
    separator = corrections.separator or (exported[1] if exported else None)
    if not separator and _is_json(text, suffix):
        return parse_json(text, layout)
    check_bytes(len(text), MAX_TEXT_BYTES, "text")
    if not separator:
        if _XML.match(text) or suffix == ".xml":
            return parse_xml(text)
        if suffix in _YAML_SUFFIXES or _YAML.match(text[:5000]):
            return parse_yaml(text, layout)
        if blocks := find_blocks(text):
            return labelled_cards(blocks) or table_of_blocks(blocks, layout)
    return arrange(split_text(text, separator, layout), corrections, layout)


def _is_json(text: str, suffix: str) -> bool:
    if suffix in (".json", ".jsonl"):
        return bool(text.strip())
    return bool(_JSON.match(text)) and suffix not in _YAML_SUFFIXES


def _unfenced(text: str) -> str:
    """Text that is copied from a chat or a README comes between lines of backticks."""
    if text.startswith("```") and text.rstrip().endswith("```"):
        return "\n" + text.partition("\n")[2].rstrip().removesuffix("```")
    return text


def _title(path: PurePath) -> str:
    words = re.sub(r"[-_ ]+", " ", one_line(tidy(path.stem[:200]))).strip()
    return words[:1].upper() + words[1:] or "My deck"
