"""Which of a deck's cards to print, and which of them are marked as special."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from trumps.core.chance import RandomChance
from trumps.core.deck import SPECIAL_ROLES, Deck, Role
from trumps.core.messages import msg, suggestion
from trumps.printing.choices import Choices, PrintError


def chosen_cards(
    deck: Deck, wanted: Sequence[int | str] | None, book: Mapping[str, str] | None = None
) -> list[int]:
    """Positions, in the order asked for. A card asked for twice is printed once.

    It may be asked for by its translation in `book`.
    """
    if wanted is None:
        return list(range(len(deck.cards)))
    known: dict[str, list[int]] = {}
    families = [card.family for card in deck.cards]
    codes = [deck.code(index) for index in range(len(deck.cards))]
    names = [card.name for card in deck.cards]
    # A later kind of word takes over from an earlier one: a name beats a code, a code a family.
    translated = ([(book or {}).get(word, "") for word in words] for words in (families, names))
    for words in (*translated, families, codes, names):
        of_this_kind: dict[str, list[int]] = {}
        for index, word in enumerate(words):
            if word:
                of_this_kind.setdefault(word.casefold(), []).append(index)
        known |= of_this_kind

    def named(word: str) -> list[int]:
        if found := known.get(word.strip().casefold()):
            return found
        raise PrintError.coded(
            "print.unknown-card",
            "There is no card {name}.",
            name=repr(word),
            hint=suggestion(word, get_close_matches(word, names, n=1))
            or msg("Give a card's name, code or family."),
        )

    def find(item: int | str) -> Sequence[int]:
        if isinstance(item, int):
            if not 0 <= item < len(names):
                raise PrintError.coded(
                    "print.no-such-position",
                    "There is no card {position}: positions are 0 to {last}.",
                    position=str(item),
                    last=str(len(names) - 1),
                )
            return [item]
        first, dots, last = item.partition("..")
        if not dots or item.strip().casefold() in known:
            return named(item)
        ends = named(first) + named(last)
        return range(min(ends), max(ends) + 1)

    return list(dict.fromkeys(index for item in dict.fromkeys(wanted) for index in find(item)))


def special_cards(deck: Deck, choices: Choices) -> dict[Role, int]:
    """The first card with a role has it. A role that no card has is drawn, as at the table."""
    roles: dict[Role, int] = {}
    for index, card in enumerate(deck.cards):
        if card.role:
            roles.setdefault(card.role, index)
    if choices.special == "deck":
        return roles
    roles = {role: roles[role] for role in SPECIAL_ROLES[choices.special] if role in roles}
    for role in SPECIAL_ROLES[choices.special]:
        if role not in roles:
            free = [index for index in range(len(deck.cards)) if index not in roles.values()]
            if not free:
                raise PrintError.coded(
                    "print.too-few-cards", "No card is left to be marked as special."
                )
            roles[role] = RandomChance(f"{role} {choices.seed}").pick(free)
    return roles
