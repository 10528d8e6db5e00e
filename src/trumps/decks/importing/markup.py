"""From XML to plain data."""

import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from trumps.core.errors import DeckError
from trumps.decks.importing.limits import MAX_NESTING, check_values, too_deep


def parse_xml(text: str) -> Any:
    check_values(text.count("<"))
    try:
        # The text is decoded already, so whatever encoding it declares no longer holds.
        root = fromstring(re.sub(r"^\s*<\?xml[^>]*>", "", text))
    except ParseError as error:
        line, column = error.position
        problem = str(error).partition(":")[0]
        raise DeckError(
            f"It is not valid XML at line {line}, column {column + 1}: {problem}."
        ) from None
    except DefusedXmlException:
        raise DeckError("It defines XML entities, which a deck may not.") from None
    if _local(root.tag).lower() in ("html", "table", "workbook", "document", "svg"):
        raise DeckError("It is a page, not a deck. Paste its table, or save that as CSV or xlsx.")
    return _data(root, 0, is_plist=root.tag == "plist")


def _data(element: Element, depth: int, is_plist: bool) -> Any:
    if depth > MAX_NESTING:
        raise too_deep()
    text = (element.text or "").strip()
    if not len(element) and not element.attrib:
        return element.tag if is_plist and element.tag in ("true", "false") else text
    children = [_data(child, depth + 1, is_plist) for child in element]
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
