"""The languages on offer: English, and one PO file for each other."""

import gettext
import io
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from trumps.core.errors import SetupError
from trumps.core.home import home
from trumps.core.language import ENGLISH, Language, Source, nearest_tag
from trumps.core.messages import msg, one_of
from trumps.core.platform import IN_A_BROWSER

if TYPE_CHECKING:
    from babel.messages import Catalog

BUILT_IN = Path(__file__).parent.parent / "locale"
FOR_THE_BROWSER = "Used by a script in the browser."
"""The comment on the entries that are sent to it."""
_COUNTRY = re.compile("[A-Za-z]{2}|[0-9]{3}")


def catalogue_files() -> dict[str, Path]:
    """By tag, which is the file's name. One in the home folder replaces a built-in one."""
    folders = BUILT_IN, home() / "locale"
    pattern = "*.compiled" if IN_A_BROWSER else "*.po"
    files = (file for folder in folders for file in sorted(folder.glob(pattern)))
    return {file.stem.replace("_", "-"): file for file in files}


def read_catalogue(tag: str, file: Path) -> "Catalog":
    from babel import UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    try:
        with file.open("rb") as source:
            catalogue = read_po(source, tag.replace("-", "_"), abort_invalid=True)
        gettext.c2py(catalogue.plural_expr)
        Language(tag, tag).locale  # noqa: B018
    except (OSError, ValueError, PoFileError, UnknownLocaleError) as error:
        raise SetupError.coded(
            "language.unreadable",
            "The language file {file} cannot be read: {cause}",
            file=file.name,
            cause=str(error),
        ) from None
    return catalogue


def compiled(catalogue: "Catalog") -> bytes:
    """What a site holds in place of a PO file, which a browser would take long to parse."""
    from babel.messages.mofile import write_mo

    write_mo(for_gettext := io.BytesIO(), catalogue)
    by_code = {
        entry.context: (entry.id, "") if isinstance(entry.id, str) else (entry.id[0], entry.id[1])
        for entry in catalogue
        if entry.context
    }
    return msgspec.msgpack.encode((for_gettext.getvalue(), by_code))


def language_of(tag: str, catalogue: "Catalog") -> Language:
    return _from_compiled(tag, compiled(catalogue))


def _from_compiled(tag: str, data: bytes) -> Language:
    for_gettext, by_code = msgspec.msgpack.decode(data, type=tuple[bytes, dict[str, Source]])
    return Language(tag, tag, gettext.GNUTranslations(io.BytesIO(for_gettext)), by_code)


def find_language(wanted: str) -> Language:
    """By a tag such as `de` or `es-MX`, whose country says how numbers are written."""
    files, wanted = catalogue_files(), wanted.replace("_", "-")
    tag = nearest_tag(wanted, [ENGLISH.tag, *files])
    if tag is None:
        raise SetupError.coded(
            "language.unknown",
            "There is no language {name}.",
            name=repr(wanted),
            hint=msg("Choose {languages}.", languages=one_of([ENGLISH.tag, *files])),
        )
    if tag not in files:
        return ENGLISH
    return in_country(_read_language(tag, files[tag], files[tag].stat().st_mtime_ns), wanted)


def in_country(language: Language, wanted: str) -> Language:
    """Mexico writes 1,234.5 and Spain 1.234,5."""
    from babel.localedata import exists

    name, _, country = wanted.partition("-")
    is_own = language is not ENGLISH and name.lower() == language.tag.split("-")[0]
    formats = f"{name.lower()}-{country.upper()}"
    is_known = is_own and _COUNTRY.fullmatch(country) and exists(formats.replace("-", "_"))
    return _with_formats(language, formats) if is_known else language


@cache
def _with_formats(language: Language, formats: str) -> Language:
    return language if formats == language.formats else language.with_formats(formats)


@lru_cache(maxsize=8)
def _read_language(tag: str, file: Path, _version: int) -> Language:
    if IN_A_BROWSER:
        return _from_compiled(tag, file.read_bytes())
    return language_of(tag, read_catalogue(tag, file))
