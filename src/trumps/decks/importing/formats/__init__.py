"""The first stage: bytes to a grid or a tree. A file is known by its contents before its name."""

import re
from typing import Any

from trumps.core.errors import DeckError
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.formats.blocks import find_blocks, labelled_cards, table_of_blocks
from trumps.decks.importing.formats.charsets import decode
from trumps.decks.importing.formats.delimited import split_text
from trumps.decks.importing.formats.documents import parse_json, parse_yaml
from trumps.decks.importing.formats.markdown import markdown_cards, markdown_tables
from trumps.decks.importing.formats.refusals import refuse_code, refuse_literals, refuse_wiki
from trumps.decks.importing.formats.table_choice import choose_table
from trumps.decks.importing.formats.web_pages import is_page, page_tables, unpacked_page
from trumps.decks.importing.formats.workbooks import is_workbook, read_workbook
from trumps.decks.importing.limits import MAX_TEXT_BYTES, check_bytes
from trumps.decks.importing.report import Layout
from trumps.decks.importing.table import OPENING, Grid

_YAML_SUFFIXES = (".yaml", ".yml")
_JSON = re.compile(r"\s*(\{(?![|{])|\[\s*[\[{\]])")
_XML = re.compile(r"\s*<([?!]|[\w:.-]+(\s[^<>]*)?>\s*<)")
_YAML = re.compile(r"---\n|- [^\n:]{1,60}: |(?:[^\n:]{1,60}:.*\n){0,9}[^\n:]{1,60}:\n(  |- )")


def parse(data: bytes, suffix: str, corrections: Corrections, layout: Layout) -> Any:
    """A `Grid`, a `SourceTable` where the format leaves no doubt, or lists and dicts."""
    if is_workbook(data):
        return Grid(read_workbook(data, corrections, layout))
    text = _unfenced(decode(unpacked_page(data), corrections.encoding, layout))
    exported = re.search(f"\n[,;\t]*{OPENING}([,;\t])", text)
    separator = corrections.separator or (exported[1] if exported else None)
    if not separator and _is_json(text, suffix):
        try:
            return parse_json(text, layout)
        except DeckError:
            refuse_code(text, suffix)
            refuse_literals(text)
            raise
    check_bytes(len(text), MAX_TEXT_BYTES, "text")
    if separator:
        return Grid(split_text(text, separator, layout))
    if is_page(text, suffix):
        return choose_table(page_tables(text), corrections.sheet, layout)
    refuse_wiki(text)
    if suffix not in _YAML_SUFFIXES and (tables := markdown_tables(text)):
        layout.separator = "|"
        return choose_table(tables, corrections.sheet, layout)
    refuse_code(text, suffix)
    if suffix not in _YAML_SUFFIXES and (cards := markdown_cards(text)):
        return cards
    if _XML.match(text) or suffix == ".xml":
        from trumps.decks.importing.formats.xml_trees import parse_xml

        return parse_xml(text)
    if suffix in _YAML_SUFFIXES or _YAML.match(text[:5000]):
        return parse_yaml(text, layout)
    if blocks := find_blocks(text):
        return labelled_cards(blocks) or table_of_blocks(blocks, layout)
    return Grid(split_text(text, None, layout))


def _is_json(text: str, suffix: str) -> bool:
    if suffix in (".json", ".jsonl"):
        return bool(text.strip())
    return bool(_JSON.match(text)) and suffix not in _YAML_SUFFIXES


def _unfenced(text: str) -> str:
    """Text that is copied from a chat or a README comes between lines of backticks."""
    if text.startswith("```") and text.rstrip().endswith("```"):
        return "\n" + text.partition("\n")[2].rstrip().removesuffix("```")
    return text
