"""A check and a balancing in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from trumps.cli.lab_tables import bare_table
from trumps.core.messages import Message, all_of, plural
from trumps.lab.balancing import wording
from trumps.lab.balancing.results import Balance
from trumps.lab.checking.findings import Check, Finding
from trumps.lab.wording import number, percent
from trumps.terminal.screen import Screen

_BEFORE_AND_AFTER = "Before", "After"


def show_check(check: Check) -> None:
    faults = plural("{count} fault", "{count} faults", len(check.findings))
    found = faults if check.findings else "nothing is wrong"
    figures = "\n".join(
        f"With {each.players} players, half of the games take {number(each.minutes)} minutes "
        f"or more. The first caller has {percent(each.first_caller_wins)} of the wins."
        for each in check.by_players
    )
    heading = Text.assemble((check.deck, "bold cyan"), f": {found}.")
    Screen().show(Group(heading, Text(figures, "dim"), _findings(check.findings)))


def show_balance(balance: Balance) -> None:
    Screen().show(Group(*_sections(balance)))


def _sections(balance: Balance) -> Iterator[RenderableType]:
    yield Text(str(wording.made(balance)), "bold")
    if balance.mode == "choose":
        yield Text(str(all_of(card.name for card in balance.deck.cards)))
    if balance.changes:
        rows = [(c.name, c.category, c.shown_before, c.shown_after) for c in balance.changes]
        yield _table(("Card", "Category"), _BEFORE_AND_AFTER, rows)
    if dropped := wording.dropped(balance):
        yield Text(str(dropped), "bold")
    for each in balance.by_players:
        yield Text(f"\n{balance.deck.name}, {wording.players(each.players)}", "bold cyan")
        yield _table(("",), _BEFORE_AND_AFTER, wording.comparison(each))
    if balance.alternatives:
        offers: list[Sequence[Message | str]] = [
            (f"{title}\n{strengths}".strip(), *figures)
            for title, strengths, figures in wording.offers(balance)
        ]
        yield Text("\nDecks to choose from", "bold cyan")
        yield _table(("",), wording.OFFER_TITLES, offers)
    yield Text(f"\n{wording.method(balance)} {wording.LEGEND}", "dim")
    yield _findings((*balance.missed, *balance.findings))


def _table(
    titles: Sequence[str], figures: Sequence[Message | str], rows: Sequence[Sequence[Message | str]]
) -> Table:
    table = bare_table()
    for title in titles:
        table.add_column(title, overflow="fold")
    for figure in figures:
        table.add_column(str(figure), justify="right", overflow="fold")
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
