"""A deck's cards as the terminal shows them."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from trumps.core.colours import under_white
from trumps.core.comparison import Comparison
from trumps.core.deck import Deck
from trumps.core.themes import frame_colours, theme_of
from trumps.ui.terminal.layout import GOLD, ON_GOLD, one_line

_MARGINS = 8


class Faces:
    def __init__(self, deck: Deck, comparison: Comparison) -> None:
        self.deck = deck
        self.comparison = comparison
        self.colours = list(map(under_white, frame_colours(deck)))
        theme = theme_of(deck)
        self._paper = f"{theme.ink} on {theme.paper}"

    def label(self, category: str) -> str:
        arrow = " ↓" if category in self.comparison.lower_wins else ""
        return self.deck.category(category).label + arrow

    def figure(self, card: int, category: str) -> str:
        return str(self.deck.cards[card].figure(self.deck.category(category)))

    def least_width(self, card: int) -> int:
        """The columns that its large face needs, if no word is to be broken."""
        return _MARGINS + max(
            max(map(cell_len, self.label(name).split()), default=0)
            + cell_len(self.figure(card, name))
            for name in self.comparison.categories
        )

    def large(
        self,
        card: int,
        *,
        title: str = "",
        badge: str = "",
        barred: Sequence[str] = (),
        notes: Mapping[str, str] | None = None,
        called: str | None = None,
    ) -> RenderableType:
        """The whole card, with its categories numbered from 1."""
        colour = self.colours[card]
        digits = len(str(len(self.comparison.categories)))
        rows = []
        for number, name in enumerate(self.comparison.categories, start=1):
            struck = "strike #8a8794" if name in barred else ""
            label = Text.assemble((self.label(name), struck))
            if notes and name in notes:
                label.append(f" ({notes[name]})", "italic #d9534f")
            key = ("×" if struck else str(number)).rjust(digits)
            style = ON_GOLD if name == called else self._paper
            rows.append(_row(key, label, Text(self.figure(card, name), struck), style))
        name_band = _band(self.deck.cards[card].name, f"bold #ffffff on {colour}", self._code(card))
        lower_wins = Text("↓ lower wins") if self.comparison.lower_wins else None
        return Panel(
            Group(name_band, *([_band(f"★ {badge}", ON_GOLD)] if badge else []), *rows),
            box.HEAVY,
            title=Text(title, "bold") if title else None,
            title_align="left",
            subtitle=lower_wins,
            subtitle_align="right",
            border_style=colour,
            padding=0,
        )

    def shown(self, card: int, category: str, owner: str, verdict: str = "") -> RenderableType:
        """A card on the table, with only the figure that counts. A verdict marks it out."""
        colour = self.colours[card]
        figure = Text(self.figure(card, category), justify="center", overflow="fold")
        return Panel(
            Group(
                _band(self.deck.cards[card].name, f"bold #ffffff on {colour}"),
                Padding(figure, 0, style=ON_GOLD if verdict else self._paper),
            ),
            box.DOUBLE if verdict else box.ROUNDED,
            title=one_line(owner, "bold"),
            subtitle=Text(f"{self._code(card)} {verdict}".strip(), "bold"),
            border_style=GOLD if verdict else colour,
            padding=0,
        )

    def _code(self, card: int) -> str:
        return self.deck.code(card)[:6]


def _band(words: str, style: str, corner: str = "") -> Table:
    band = Table.grid(padding=(0, 1), pad_edge=True, expand=True)
    band.add_column(ratio=1, justify="left" if corner else "center")
    band.add_row(one_line(words), *([one_line(corner)] if corner else []), style=style)
    return band


def _row(key: str, label: Text, figure: Text, style: str) -> Table:
    """A grid of its own, so that one long figure does not squeeze every label."""
    row = Table.grid(padding=(0, 1), pad_edge=True, expand=True)
    row.add_column(style="bold", no_wrap=True)
    row.add_column(ratio=1, overflow="fold")
    row.add_column(justify="right", style="bold", max_width=16, overflow="fold")
    row.add_row(key, label, figure, style=style)
    return row
