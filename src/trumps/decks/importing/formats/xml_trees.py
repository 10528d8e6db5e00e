"""From XML to plain data."""

import io
import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from trumps.core.errors import DeckError
from trumps.core.messages import msg
from trumps.decks.importing.limits import MAX_NESTING, check_list, check_values, too_deep


def parse_xml(text: str) -> Any:
    check_values(text.count("<"))
    try:
        # The text is decoded already, so whatever encoding it declares no longer holds.
        root = _tree(re.sub(r"^\s*<\?xml[^>]*>", "", text))
    except ParseError as error:
        line, column = error.position
        problem = str(error).partition(":")[0]
        raise DeckError.coded(
            "import.bad-xml",
            "It is not valid XML at line {line}, column {column}: {detail}.",
            line=str(line),
            column=str(column + 1),
            detail=problem,
        ) from None
    except DefusedXmlException:
        raise DeckError.coded(
            "import.xml-entities", "It defines XML entities, which a deck may not."
        ) from None
    if _local(root.tag).lower() in ("html", "table", "workbook", "document", "svg"):
        raise DeckError.coded(
            "import.page",
            "It is a page, not a deck.",
            hint=msg("Paste its table, or save that as CSV or xlsx."),
        )
    return _data(root, is_plist=root.tag == "plist")


def _tree(text: str) -> Element:
    """Checked as it grows, so that a huge one is refused early."""
    path: list[Element] = []
    for event, element in iterparse(io.StringIO(text), ("start", "end")):
        if event == "end":
            root = path.pop()
            continue
        if path:
            check_list(len(path[-1]))
        path.append(element)
        if len(path) > MAX_NESTING:
            raise too_deep()
    return root


def _data(element: Element, is_plist: bool) -> Any:
    text = (element.text or "").strip()
    if not len(element) and not element.attrib:
        return element.tag if is_plist and element.tag in ("true", "false") else text
    children = [_data(child, is_plist) for child in element]
    if is_plist and element.tag == "dict":
        return dict(zip(map(str, children[::2]), children[1::2], strict=False))
    if is_plist:
        return children if element.tag == "array" else next(iter(children), text)
    groups: dict[str, list[Any]] = {
        key: [value] for key, value in element.attrib.items() if key[0] != "{"
    }
    for child, data in zip(element, children, strict=True):
        groups.setdefault(_local(child.tag), []).append(data)
    if text:
        groups.setdefault("value", [text])
    return {key: group if len(group) > 1 else group[0] for key, group in groups.items()}


def _local(tag: str) -> str:
    return tag.rpartition("}")[2]
