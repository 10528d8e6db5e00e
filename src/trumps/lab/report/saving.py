"""Writing a report without ever costing the user another file."""

import os
from pathlib import Path

from trumps.core.errors import TrumpsError
from trumps.core.files import write_whole
from trumps.lab.results import Simulation

_MARK = b'<meta name="generator" content="trumps simulate">'


def check_writable(path: Path) -> None:
    """Better to hear of it before a long run than after."""
    try:
        if not path.parent.is_dir():
            raise TrumpsError(f"Cannot write {path}: there is no folder {path.parent}.")
        if not os.access(path.parent, os.W_OK):
            raise TrumpsError(f"Cannot write {path}: its folder is read-only.")
        if path.exists() and not _is_replaceable(path):
            raise TrumpsError(
                f"{path} is not a report, so it will not be replaced. Choose another name."
            )
    except OSError as error:
        raise TrumpsError(f"Cannot write {path}: {error.strerror}.") from None


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        opening = file.read(1000)
    return not opening or _MARK in opening


def save(result: Simulation, path: Path) -> None:
    from trumps.lab.report.page import page

    check_writable(path)
    try:
        write_whole(path, page(result).encode(errors="replace"))
    except OSError as error:
        raise TrumpsError(f"Cannot write {path}: {error.strerror}.") from None
