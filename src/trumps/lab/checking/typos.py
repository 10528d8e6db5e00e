"""Figures so far from the rest of their category that they were probably mistyped."""

import math
from collections.abc import Iterator, Sequence
from statistics import median

from trumps.core.deck import Category, Deck
from trumps.core.deck_words import figure_of
from trumps.core.messages import coded
from trumps.lab.checking.findings import Finding, card_name

_FEWEST_FIGURES = 8
_MOST_AT_ONE_END = 2
_FAR_ON_A_LINE, _FAR_ON_LOGS = 3, 1.5
"""The gap to the nearest figure, as a multiple of the range of the rest."""
_SLIP = 4
"""A digit too many or too few is a factor of ten. The nearest figure may be closer than that."""
_BEYOND_DOUBT = 10
"""So many ranges away, the factor does not matter: 2975 among years."""


def findings(deck: Deck, categories: Sequence[str]) -> Iterator[Finding]:
    for name in categories:
        category = deck.category(name)
        known = {
            place: value
            for place, card in enumerate(deck.cards)
            if (value := card.values.get(name)) is not None and not _is_word(category, deck, place)
        }
        order = sorted(known, key=known.__getitem__)
        low, high = strays([known[card] for card in order])
        rest = order[low : len(order) - high]
        for card in (*order[:low], *order[len(order) - high :]):
            figure, least, most = (
                figure_of(deck, c, category.name) for c in (card, rest[0], rest[-1])
            )
            problem = coded(
                "finding.likely-typo",
                "{card} has {figure} for {category}, while the rest run from {least} to {most}.",
                card=card_name(deck, card),
                figure=figure,
                category=category.label,
                least=least,
                most=most,
            )
            remedy = coded(
                "advice.check-figure",
                "Look for a slipped digit, a misplaced point or a different unit.",
            )
            yield Finding.of("likely-typo", problem, remedy, (card,), name)


def _is_word(category: Category, deck: Deck, card: int) -> bool:
    return deck.cards[card].text.get(category.name) in category.words


def strays(ordered: Sequence[float]) -> tuple[int, int]:
    """How many figures at the low end, and at the high end, lie far from the rest."""
    if len(ordered) < _FEWEST_FIGURES:
        return 0, 0
    if ordered[0] < 0 and ordered[-1] <= 0:
        high, low = strays([-figure for figure in reversed(ordered)])
        return low, high
    ends = range(min(_MOST_AT_ONE_END, len(ordered) // _FEWEST_FIGURES) + 1)
    # The most first, since one stray would hide another by widening the range.
    for low, high in sorted(((a, b) for a in ends for b in ends), key=sum, reverse=True):
        rest = ordered[low : len(ordered) - high]
        far_below = not low or _far_below(ordered[low - 1], rest)
        far_above = not high or _far_above(ordered[-high], rest, high)
        if len(set(rest)) > 2 and far_below and far_above:
            return low, high
    return 0, 0


def _far_below(figure: float, rest: Sequence[float]) -> bool:
    gap, span = rest[0] - figure, rest[-1] - rest[0]
    if figure == 0:
        # Nought is how people write "none".
        return False
    if figure < 0:
        return gap > _FAR_ON_A_LINE * span and not _spans_magnitudes(rest)
    slipped = rest[0] > _SLIP * figure and _far_on_logs(rest[0] / figure, rest[-1] / rest[0])
    return gap > _BEYOND_DOUBT * span or (slipped and 2 * gap > span)


def _far_above(figure: float, rest: Sequence[float], together: int) -> bool:
    gap, span = figure - rest[-1], rest[-1] - rest[0]
    if _spans_magnitudes(rest):
        least = min(each for each in rest if each > 0)
        # Two giants vouch for each other.
        return _far_on_logs(figure / rest[-1], rest[-1] / least, together)
    slipped = figure > _SLIP * rest[-1] and gap > _FAR_ON_A_LINE * span
    return slipped or gap > _BEYOND_DOUBT * span


def _far_on_logs(gap: float, span: float, far: float = _FAR_ON_LOGS) -> bool:
    return gap > _SLIP and math.log(gap) > far * math.log(span)


def _spans_magnitudes(ordered: Sequence[float]) -> bool:
    """Whether most figures huddle at the low end, as weights of animals do."""
    positive = [figure for figure in ordered if figure > 0]
    if len(positive) < 2:
        return False
    least, middle, most = positive[0], median(positive), positive[-1]
    return most > 10 * least and middle - least < (most - least) / 4
