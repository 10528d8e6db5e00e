"""A report's file, which never replaces any other kind of file."""

from pathlib import Path

from trumps.core.errors import TrumpsError
from trumps.core.files import check_ending, check_writable, holds_other, write_whole, writing
from trumps.core.messages import msg
from trumps.lab.balancing.results import Balance
from trumps.lab.results import Simulation

_MARK = b'<meta name="generator" content="trumps '


def check_output(path: Path) -> None:
    check_writable(path)
    with writing(path):
        if holds_other(path, lambda file: _MARK in file.read(1000)):
            raise TrumpsError.coded(
                "report.other-file",
                "{file} is not a report, so it will not be replaced.",
                file=str(path),
                hint=msg("Choose another name."),
            )
    check_ending(path, ".html", ".htm")


def save(result: Simulation | Balance, path: Path) -> None:
    from trumps.lab.report.page import balance_page, simulation_page

    check_output(path)
    page = balance_page(result) if isinstance(result, Balance) else simulation_page(result)
    with writing(path):
        write_whole(path, page.encode(errors="replace"))
