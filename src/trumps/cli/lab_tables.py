"""The look of the lab's tables in the terminal."""

from rich.table import Table
from rich.text import Text

_BAR = 20


def bare_table() -> Table:
    return Table(box=None, pad_edge=False, header_style="dim")


def titled_table(title: str, *headings: str) -> Table:
    table = bare_table()
    table.add_column(Text(title, "bold not dim"), overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def bar(share: float) -> Text:
    return Text(("█" * round(share * _BAR)).ljust(_BAR, "·"), "cyan")
