"""The checks on a look's files."""

from trumps.core.deck import MAX_CATEGORIES
from trumps.core.errors import DeckError
from trumps.core.look import Look
from trumps.core.messages import coded, suggestion
from trumps.decks.importing.embedded_pictures import check_pictures
from trumps.decks.looks.files import stock_fonts, stock_icons

MAX_FILES = MAX_CATEGORIES + 3


def check_look(look: Look) -> None:
    if len(look.files) > MAX_FILES:
        raise DeckError.coded(
            "look.too-many-files",
            "The look has {files} files, and the limit is {most}.",
            files=len(look.files),
            most=MAX_FILES,
        )
    for names, stock in (([look.font], stock_fonts()), (look.picture_names(), stock_icons())):
        for name in filter(None, names):
            if name not in look.files and name not in stock:
                cause = coded("look.no-file", "The look has no file {name}.", name=repr(name))
                raise DeckError(cause, hint=suggestion(name, [*look.files, *stock]))
    shown = look.picture_names()
    check_pictures({n: data for n, data in look.files.items() if n != look.font or n in shown})
    if look.font in look.files:
        from trumps.decks.looks.fonts import check_font

        check_font(look.font, look.files[look.font])
