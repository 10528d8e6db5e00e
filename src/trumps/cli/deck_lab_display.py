"""A check and a balancing in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from trumps.core.messages import Message, all_of, plural
from trumps.lab.balancing.results import Balance
from trumps.lab.balancing.wording import comparison
from trumps.lab.checking.findings import Check, Finding
from trumps.lab.wording import number, percent
from trumps.terminal.screen import Screen


def show_check(check: Check) -> None:
    faults = plural("{count} fault", "{count} faults", len(check.findings))
    found = faults if check.findings else "nothing is wrong"
    figures = (
        f"With {check.players} players, half of the games take {number(check.minutes)} minutes "
        f"or more. The first caller has {percent(check.first_caller_wins)} of the wins."
    )
    heading = Text.assemble((check.deck, "bold cyan"), f": {found}.")
    Screen().show(Group(heading, Text(figures, "dim"), _findings(check.findings)))


def show_balance(balance: Balance) -> None:
    Screen().show(Group(*_sections(balance)))


def _sections(balance: Balance) -> Iterator[RenderableType]:
    if balance.mode == "choose":
        chose = plural("Chose {count} card", "Chose {count} cards", len(balance.kept))
        yield Text(str(chose), "bold")
        yield Text(str(all_of(card.name for card in balance.deck.cards)))
    else:
        changed = plural("Changed {count} figure", "Changed {count} figures", len(balance.changes))
        yield Text(str(changed), "bold")
    if balance.changes:
        rows = [(c.name, c.category, c.shown_before, c.shown_after) for c in balance.changes]
        yield _table(("Card", "Category"), rows)
    yield Text(f"\n{balance.deck.name}", "bold cyan")
    yield _table(("",), comparison(balance))
    games = plural("{count} game", "{count} games", balance.after.games)
    decks = plural("{count} deck", "{count} decks", balance.tried)
    yield Text(
        f"From {games} that the search did not see. It tried {decks}, with seed {balance.seed}.",
        "dim",
    )
    for shortfall in balance.shortfalls:
        yield Text(f"\n{shortfall}", "bold yellow")
    yield _findings(balance.after.findings)


def _table(titles: Sequence[str], rows: Sequence[Sequence[Message | str]]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for title in titles:
        table.add_column(title, overflow="fold")
    for title in ("Before", "After"):
        table.add_column(title, justify="right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    return table


def _findings(findings: Sequence[Finding]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="bold yellow")
    table.add_column(overflow="fold")
    for finding in findings:
        table.add_row()
        table.add_row("!", Text(finding.message))
        table.add_row("", Text(finding.advice, "green"))
    return table
