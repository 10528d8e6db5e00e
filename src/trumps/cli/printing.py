"""`trumps deck print`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from trumps.cli.deck import Source
from trumps.cli.deck_flags import with_corrections
from trumps.core.messages import one_of, plural
from trumps.core.themes import THEMES
from trumps.decks.importing.corrections import Corrections
from trumps.printing.choices import Backs, Choices, Orientation, Paper, Size, Special, choose

app = typer.Typer()

_USUAL = Choices()


def _paper(text: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Paper and printer", **more)


def _pack(text: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="What is in the pack", **more)


class _WithGrids(TyperCommand):
    """Loading the games takes time, so only this command's own help does it."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from trumps.catalog import printed_grids

        for option in self.params:
            if isinstance(option, TyperOption) and option.name == "grid":
                option.help = f"Add a game's grid: {one_of(printed_grids())}. Can be repeated."
        super().format_help(ctx, formatter)


@app.command(
    "print",
    cls=_WithGrids,
    epilog="Example: trumps deck print animals --output animals.pdf --sets 6",
)
@with_corrections
def print_cards(
    deck: Source,
    corrections: Corrections,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The PDF.")],
    paper: Annotated[Paper, _paper("The paper's size.", case_sensitive=False)] = _USUAL.paper,
    orientation: Annotated[
        Orientation, _paper("Landscape often fits more cards, nearer the edge.")
    ] = _USUAL.orientation,
    size: Annotated[Size, _paper("The cards' size in mm.")] = _USUAL.size,
    backs: Annotated[
        Backs, _paper("The edge that the printer flips on, or fold to glue, or none.")
    ] = _USUAL.backs,
    offset_x: Annotated[float, _paper("Move the backs right.", metavar="MM")] = _USUAL.offset_x,
    offset_y: Annotated[float, _paper("Move the backs down.", metavar="MM")] = _USUAL.offset_y,
    bleed: Annotated[float, _paper("Colour beyond each cut.", metavar="MM")] = _USUAL.bleed,
    cut_marks: Annotated[bool, _paper("Show where to cut.")] = _USUAL.cut_marks,
    ruler: Annotated[bool, _paper("A 5 cm line, to check the scale.")] = _USUAL.ruler,
    low_ink: Annotated[bool, _paper("Outlines on white.", "--low-ink")] = False,
    theme: Annotated[
        str | None,
        _pack(
            f"A saved look's file, or other colours: {', '.join(THEMES)}.", metavar="NAME_OR_FILE"
        ),
    ] = None,
    card: Annotated[
        list[str] | None,
        _pack("Only this name, code, family or FIRST..LAST. Can be repeated.", metavar="WHICH"),
    ] = None,
    no_cards: Annotated[
        bool, _pack("None of the deck's cards, for blanks or grids alone.", "--no-cards")
    ] = False,
    extras: Annotated[bool, _pack("Show the unofficial figures too.", "--extras")] = False,
    special: Annotated[
        Special, _pack("The special cards to mark. One that the deck lacks is drawn.")
    ] = _USUAL.special,
    sets: Annotated[
        int, _pack("Copies, each with its number and colour of back.", metavar="N")
    ] = _USUAL.sets,
    first_set: Annotated[
        int | None, _pack("The first set's number, to add to or mend sets.", metavar="N")
    ] = None,
    blanks: Annotated[int, _pack("Cards to fill in by hand.", metavar="N")] = _USUAL.blanks,
    rules_card: Annotated[bool, _pack("Add how to play.", "--rules-card")] = False,
    penalty_cards: Annotated[
        bool, _pack("Add the yellow and red cards.", "--penalty-cards")
    ] = False,
    grid: Annotated[list[str] | None, _pack("Add a game's grid.", metavar="GAME")] = None,
    seed: Annotated[int, _pack("Other grids and drawn special cards.", metavar="N")] = _USUAL.seed,
) -> None:
    """Make a PDF of cards to print and cut out."""
    flags = {name: value for name, value in locals().items() if name in Choices.__struct_fields__}

    from trumps.decks.looks.sharing import is_look_file, with_look

    look_file = flags.pop("theme") if is_look_file(theme) else None
    choices = choose(flags | {"cards": card or (() if no_cards else None), "grids": grid or ()})

    from trumps.cli import deck_display
    from trumps.decks.loading import find_deck
    from trumps.printing.printout import check_output, make_printout
    from trumps.terminal.screen import harmless

    check_output(output)
    imported = find_deck(deck, corrections)
    dressed = with_look(imported.deck, look_file) if look_file else imported.deck
    printout = make_printout(dressed, choices)
    printout.save(output)
    deck_display.print_notes(imported.notes)
    for warning in printout.warnings:
        print(f"Warning: {harmless(warning)}", file=sys.stderr)
    cards = plural("{count} card", "{count} cards", printout.cards)
    sheets = plural("{count} sheet", "{count} sheets", printout.sheets)
    print(f"Wrote {cards} on {sheets} to {harmless(str(output))}. {printout.instruction}")
