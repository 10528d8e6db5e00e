"""A simulation in the terminal: while it runs, and its results."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from trumps.cli.lab_tables import bar, titled_table
from trumps.lab import wording
from trumps.lab.results import Simulation
from trumps.lab.wording import between, percent
from trumps.terminal.screen import Screen

_CARDS_AT_EACH_END = 5


def show(result: Simulation) -> None:
    Screen().show(Group(*_sections(result)))


def _sections(result: Simulation) -> Iterator[RenderableType]:
    yield Text.assemble((result.deck, "bold cyan"), f": {wording.heading(result)}")
    if rules := wording.house_rules(result):
        yield Text("; ".join(rules), "dim")
    yield Text(f"\n{wording.verdict(result)}", "bold")
    for table in (_lengths, _endings, _course, _categories, _cards):
        yield ""
        yield table(result)
    yield Text("\n" + "\n".join(wording.notes(result)), "dim")


def _lengths(result: Simulation) -> Table:
    table = titled_table("Length", *wording.LENGTHS)
    for title, (*figures, interval) in wording.lengths(result):
        table.add_row(title, *figures, Text(interval, "dim"))
    return table


def _endings(result: Simulation) -> Table:
    table = titled_table("Who wins", "Games", "", "", "")
    for title, games, share in wording.endings(result):
        interval = Text(between(share), "dim")
        table.add_row(Text(title), f"{games:,}", percent(share), interval, bar(share.share))
    return table


def _course(result: Simulation) -> Table:
    table = titled_table("On average", "", "", "")
    for fact in wording.course(result):
        table.add_row(fact.title, fact.figure, Text(fact.interval, "dim"), fact.remark)
    return table


def _categories(result: Simulation) -> Table:
    table = titled_table("Categories", "Called", "", "Caller wins", "Tied", "")
    for each in result.categories:
        table.add_row(
            Text.assemble(each.name, (" (lowest wins)" * (each.better == "lower"), "dim")),
            percent(each.called),
            Text(between(each.called), "dim"),
            percent(each.won),
            percent(each.tied),
            bar(each.called.share if each.called else 0),
        )
    return table


def _cards(result: Simulation) -> Table:
    table, cards = titled_table("Cards", "Tricks won", "", ""), wording.ranked_cards(result)
    cards = [card for card in cards if card.won]
    hidden = range(_CARDS_AT_EACH_END, len(cards) - _CARDS_AT_EACH_END)
    for place, card in enumerate(cards):
        if card.won and (place not in hidden or len(hidden) == 1):
            interval = Text(between(card.won), "dim")
            table.add_row(Text(card.name), percent(card.won), interval, bar(card.won.share))
        elif place == hidden.start:
            table.add_row(Text(f"({len(hidden):,} more in --report and --json)", "dim"))
    return table
