"""The rules for a chosen pack: no name twice, and if asked, only whole families."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.families import families_of, own_families
from trumps.lab.balancing.space import Genes
from trumps.lab.checking.card_faults import namesakes
from trumps.lab.checking.findings import card_name

_QUARTET, _QUINTET = 4, 5


def name_numbers(deck: Deck) -> list[int]:
    """For each card, the first card that has its name."""
    first = {card: cards[0] for cards in namesakes(deck) for card in cards}
    return [first.get(card, card) for card in range(len(deck.cards))]


class Singly:
    def __init__(self, deck: Deck, size: int, kept: Sequence[int]) -> None:
        self._names, self._size, self._kept = name_numbers(deck), size, kept

    def first_of(self, *choices: Iterable[int]) -> Genes:
        """The kept cards, then the earliest. A name repeats only when no other is left."""
        seen, repeats = {self._names[card] for card in self._kept}, []
        cards = dict.fromkeys(self._kept)
        for card in (int(card) for each in choices for card in each):
            if len(cards) == self._size:
                break
            if self._names[card] in seen:
                repeats.append(card)
            else:
                seen.add(self._names[card])
                cards[card] = None
        return np.array(sorted(list(cards | dict.fromkeys(repeats))[: self._size]))


def family_size(deck: Deck) -> int:
    sizes = {len(family.cards) for family in own_families(deck)}
    return _QUINTET if sizes == {_QUINTET} else _QUARTET


class ByFamily:
    """Of a family that is too large for Quartets, it picks just enough cards."""

    def __init__(self, deck: Deck, size: int, kept: Sequence[int]) -> None:
        self._names, self._kept, self._each = name_numbers(deck), kept, family_size(deck)
        self._wanted, odd = divmod(size, self._each)
        own = [each for each in own_families(deck) if len(each.cards) >= self._each]
        self._families = [each.cards for each in own or families_of(deck, self._each)]
        self._family = {card: n for n, cards in enumerate(self._families) for card in cards}
        if odd or self._wanted > len(self._families):
            raise SetupError.coded_plural(
                "balance.whole-families",
                "Cannot choose {count} card in whole families: "
                "choose a multiple of {each}, up to {most}.",
                "Cannot choose {count} cards in whole families: "
                "choose a multiple of {each}, up to {most}.",
                size,
                each=self._each,
                most=self._each * len(self._families),
            )
        for card in kept:
            if card not in self._family:
                raise SetupError.coded(
                    "balance.no-family",
                    "{card} must stay, but is in no whole family.",
                    card=card_name(deck, card),
                )
        held = Counter(self._family[card] for card in kept)
        if len(held) > self._wanted or max(held.values(), default=0) > self._each:
            raise SetupError.coded_plural(
                "balance.families-kept",
                "The locked and special cards do not fit in {count} family of {each}.",
                "The locked and special cards do not fit in {count} families of {each}.",
                self._wanted,
                each=self._each,
            )

    def first_of(self, *choices: Iterable[int]) -> Genes:
        """The families of the earliest cards. A name repeats only when no other family is left."""
        asked = defaultdict(list)
        for card in (int(card) for each in (self._kept, *choices) for card in each):
            if card in self._family:
                asked[self._family[card]].append(card)
        seen = {self._names[card] for card in self._kept}
        whole: list[list[int]] = []
        flawed: list[list[int]] = []
        for family in dict.fromkeys([*asked, *range(len(self._families))]):
            members = dict.fromkeys([*asked[family], *self._families[family]])
            cards = [card for card in members if card in self._kept]
            must_stay, names = bool(cards), set(seen)
            for card in members:
                if len(cards) < self._each and self._names[card] not in names:
                    names.add(self._names[card])
                    cards.append(card)
            filled = list(dict.fromkeys([*cards, *members]))[: self._each]
            if must_stay or len(cards) == self._each:
                whole.append(filled)
                seen = names
            else:
                flawed.append(filled)
            if len(whole) == self._wanted:
                break
        return np.sort(np.concatenate([*whole, *flawed][: self._wanted]))
