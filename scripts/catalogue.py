"""Keeps the list of sentences, and makes a pseudo-language from it.

python -m scripts.catalogue               rewrites messages.pot, and fits the languages to it
python -m scripts.catalogue FOLDER/pl.po  writes a pseudo-language with Polish plurals and numbers
"""

import ast
import io
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jinja2
from babel.messages import Catalog
from babel.messages.pofile import write_po

from trumps.core.catalogues import BUILT_IN, FOR_THE_BROWSER, read_catalogue

SOURCE = BUILT_IN.parent
TEMPLATE = BUILT_IN / "messages.pot"
OPEN, CLOSE = "⟦", "⟧"

_LITERALS = {"msg": 1, "rich": 1, "plural": 2, "coded": 2, "coded_plural": 3}
"""How many of each function's first arguments are the message."""
_ENGLISH_ONLY = {"cli", "terminal", "terminal.py", "rl"}
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_SCRIPT_CALL = re.compile(
    rf"(?<![\w.])(?<!function )({'|'.join(_LITERALS)})\(((?:\s*{_STRING}(?=\s*[,)]),?)*)"
)
_ACCENTED = str.maketrans("AEIOUaceinosuyz", "ÅÉÏÖÜåçéïñöšüýž")


class Use(NamedTuple):
    file: Path
    code: str | None
    texts: tuple[str, ...]
    arguments: frozenset[str] | None
    """None where they cannot be told from the source."""


Call = tuple[str, list[object], frozenset[str] | None]


def _python_calls(source: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Call):
            continue
        given = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
        names = frozenset(each.arg or "" for each in node.keywords)
        match node.func:
            case ast.Name(name):
                yield name, [*given], None if "" in names else names
            case ast.Attribute(attr="coded" | "coded_plural" as name):  # An error's.
                yield name, [*given], None if "" in names else names - {"hint"}
            case ast.Attribute(attr="msg" | "plural" as name):  # `Names` chooses one of two.
                size, names = _LITERALS[name], names - {"count"}
                yield name, [*given[1:]], None if "" in names else names
                yield name, [*given[1 + size :]], None if "" in names else names | {"name"}


def _template_calls(source: str) -> Iterator[Call]:
    nodes = jinja2.nodes
    for node in jinja2.Environment().parse(source).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name):
            given = [each.value if isinstance(each, nodes.Const) else None for each in node.args]
            yield node.node.name, given, frozenset(each.key for each in node.kwargs)


def _script_calls(source: str) -> Iterator[Call]:
    # Babel's own extractor misses a call that is inside another.
    for name, strings in _SCRIPT_CALL.findall(source):
        yield name, [*map(ast.literal_eval, re.findall(_STRING, strings))], None


_CALLS = {".py": _python_calls, ".html": _template_calls, ".js": _script_calls}


@cache
def uses() -> list[Use]:
    found = []
    for path in sorted(path for path in SOURCE.rglob("*") if path.suffix in _CALLS):
        file = path.relative_to(SOURCE)
        for name, given, arguments in _CALLS[path.suffix](path.read_text("utf-8")):
            if name not in _LITERALS:
                continue
            texts = [each for each in given[: _LITERALS[name]] if isinstance(each, str)]
            if len(texts) < _LITERALS[name]:
                raise SystemExit(f"{file}: {name}() must be given its sentence as a literal.")
            code = texts.pop(0) if name.startswith("coded") else None
            found.append(Use(file, code, tuple(texts), arguments))
    return found


def is_translated(file: Path) -> bool:
    """The command line and the terminal stay English."""
    return _ENGLISH_ONLY.isdisjoint(file.parts)


def extracted(locale: str | None = None) -> Catalog:
    catalogue = Catalog(locale, project="trumps", fuzzy=False, header_comment="")
    for file, code, texts, _ in uses():
        if is_translated(file):
            catalogue.add(
                texts if texts[1:] else texts[0],
                context=code,
                locations=[(file.as_posix(), None)],  # type: ignore[list-item]
                auto_comments=[FOR_THE_BROWSER] if file.suffix == ".js" else [],
            )
    return catalogue


def template() -> bytes:
    return _written(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"', extracted())


def fit_to_the_template(file: Path) -> None:
    """A new sentence is left empty, and one that is no longer used goes."""
    old, new = read_catalogue(file.stem.replace("_", "-"), file), extracted(file.stem)
    new.mime_headers = old.mime_headers  # They say how many plural forms there are.
    for entry in new:
        if entry.id and (known := old.get(entry.id, entry.context)) and known.id == entry.id:
            entry.string = known.string
    file.write_bytes(_written(file.read_bytes().partition(b"\n\n")[0], new))


def _written(header: bytes, catalogue: Catalog) -> bytes:
    """Babel's own header holds the time, so it would differ on every run."""
    written = io.BytesIO()
    write_po(written, catalogue, width=100, omit_header=True, include_lineno=False)
    return header + b"\n\n" + written.getvalue().rstrip() + b"\n"


def write_pseudo_language(file: Path) -> None:
    """Every sentence is bracketed and accented, so that one that is not stands out."""
    catalogue = extracted(file.stem)
    for entry in catalogue:
        if isinstance(entry.id, str):
            entry.string = pseudo(entry.id)
        else:
            forms = range(catalogue.num_plurals)
            entry.string = [pseudo(entry.id[min(n, 1)], "′" * n) for n in forms]
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as output:
        write_po(output, catalogue)


def pseudo(text: str, form: str = "") -> str:
    pieces = re.split(r"(\{\w+\}|<[^>]+>|&\w+;)", text)
    pieces[::2] = (piece.translate(_ACCENTED) for piece in pieces[::2])
    return f"{OPEN}{''.join(pieces)}{form}{CLOSE}"


if __name__ == "__main__":
    if sys.argv[1:]:
        write_pseudo_language(Path(sys.argv[1]))
    else:
        TEMPLATE.write_bytes(template())
        for language in BUILT_IN.glob("*.po"):
            fit_to_the_template(language)
