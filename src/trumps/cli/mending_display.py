"""A check and a balancing in the terminal."""

import sys
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from trumps.core.words import counted
from trumps.lab.checking.findings import Check, Finding
from trumps.lab.running import Watcher
from trumps.lab.wording import number
from trumps.terminal.screen import Screen


class Notices(Watcher):
    def compiling(self) -> None:
        print("Compiling the simulator. Only the first run has to wait for this.", file=sys.stderr)


def show_check(check: Check) -> None:
    found = counted(len(check.findings), "finding") if check.findings else "nothing is wrong"
    figures = (
        f"With {check.players} players a game takes {number(check.minutes)} minutes. "
        f"The first caller has {check.first_caller_wins:.0%} of the wins."
    )
    heading = Text.assemble((check.deck, "bold cyan"), f": {found}.")
    Screen().show(Group(heading, Text(figures, "dim"), _findings(check.findings)))


def _findings(findings: Sequence[Finding]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="bold yellow")
    table.add_column(overflow="fold")
    for finding in findings:
        table.add_row()
        table.add_row("!", Text(finding.message))
        table.add_row("", Text(finding.advice, "green"))
    return table
