"""Keeping the figures of a draft that was saved when cells were read less strictly."""

from msgspec.structs import replace

from trumps.decks.drafts.draft import Draft
from trumps.decks.drafts.reading import read_column, told_by
from trumps.decks.importing.values import read_figures


def with_figures_kept(draft: Draft) -> Draft:
    """A cell that would lose its number has it spelt out, as in `3 cubs [=3]`."""
    cards, categories = dict(draft.cards), dict(draft.categories)
    for key, category in draft.categories.items():
        cells = tuple(card.cells.get(key, "") for card in cards.values())
        strict = read_column(category, cells)[1].values
        missing = [at for at, cell in enumerate(cells) if cell != "" and strict[at] is None]
        if not missing:
            continue
        was, ids = read_figures(cells, category.name, told_by(category), lenient=True), list(cards)
        for at in (at for at in missing if was.values[at] is not None):
            spelt = f"{cells[at]} [={was.values[at]}]"
            cards[ids[at]] = replace(cards[ids[at]], cells=cards[ids[at]].cells | {key: spelt})
            # These cells had a say in how the others are read.
            categories[key] = replace(category, unit=was.reading.unit, decimal=was.reading.decimal)
    return replace(draft, cards=cards, categories=categories)
