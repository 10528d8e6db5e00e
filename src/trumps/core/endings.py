"""A file's ending must not promise a format that the file is not in."""

from pathlib import PurePath

from trumps.core.errors import TrumpsError
from trumps.core.messages import coded

_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".svg", ".tif", ".tiff", ".bmp"}
_DOCUMENTS = {".pdf", ".html", ".htm", ".txt", ".md", ".doc", ".docx", ".odt", ".rtf", ".pptx"}
_DATA = {".json", ".jsonl", ".csv", ".tsv", ".xls", ".xlsx", ".ods", ".xml", ".yaml", ".yml"}
_FORMATS = _PICTURES | _DOCUMENTS | _DATA | {".zip", ".gz", ".ps", ".eps"}


def check_ending(path: PurePath, *fitting: str, error: type[TrumpsError] = TrumpsError) -> None:
    """No ending, or one such as .tmp, promises nothing. The first that fits is the usual one."""
    if path.suffix.lower() in _FORMATS.difference(fitting):
        raise error(
            coded(
                "file.wrong-ending",
                "Cannot write {path}: this makes a {ending} file, not a {given} file. Name it"
                " {better}.",
                path=str(path),
                ending=fitting[0],
                given=path.suffix,
                better=str(path.with_suffix(fitting[0])),
            )
        )
